#pragma once

#include "analysis/Matching.h"

namespace gimlet {

Matching matchRtl(const Snapshot& before, const Snapshot& after, const PassId& pass, const LogFacts& facts);

} // namespace gimlet
