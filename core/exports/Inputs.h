#pragma once

#include "builds/Compilation.h"

namespace gimlet {

/// The files that a compilation was made from, which no export may replace.
QStringList inputsOf(const Compilation& compilation);

} // namespace gimlet
