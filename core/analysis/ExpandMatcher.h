#pragma once

#include "analysis/Matching.h"

namespace gimlet {

/// From the last GIMPLE to the first RTL, by the log of `expand`.
Matching matchExpansion(const Snapshot& gimple, const Snapshot& rtl, const LogFacts& facts);

} // namespace gimlet
