#pragma once

#include "analysis/Matching.h"

namespace gimlet {

Matching matchRtl(const Snapshot& before, const Snapshot& after, const PassId& pass, const LogFacts& facts);

/// For two insns of one run, whose registers and labels keep their numbers.
MatchKind compareInsns(const Statement& before, const Statement& after);

} // namespace gimlet
