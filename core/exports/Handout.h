#pragma once

#include "exports/HandoutData.h"

#include <QMap>

namespace gimlet {

/// Colours as CSS writes them, by the names that resources/handout/page.css uses.
struct HandoutColours {
    QMap<QString, QString> light;
    QMap<QString, QString> dark;
};

/// A function's whole journey as one page of HTML, which may load nothing else.
Result<QByteArray> handoutOf(const LinksPtr& links, const HandoutStart& start, const HandoutColours& colours,
                             const std::stop_token& stop);

} // namespace gimlet
