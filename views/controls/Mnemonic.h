#pragma once

#include <QRegularExpression>

namespace gimlet {

/// A menu's text as it reads elsewhere. Chinese adds its key in brackets, as in `(&F)`.
inline QString withoutMnemonic(QString text)
{
    static const QRegularExpression marks(QStringLiteral(R"(\(&\w\)|&|…)"));
    return text.remove(marks);
}

} // namespace gimlet
