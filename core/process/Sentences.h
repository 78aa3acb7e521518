#pragma once

#include <QCoreApplication>

namespace gimlet {

/// Translates for code that is in no class of Qt's.
struct Sentences {
    Q_DECLARE_TR_FUNCTIONS(Sentences)
};

} // namespace gimlet
