#pragma once

#include "analysis/Matching.h"

namespace gimlet {

struct MatchHints {
    /// Matches that are already known, each with both of its sides.
    std::vector<Match> known;
    /// Whether an SSA name in both snapshots is likely to be the same one.
    bool isOneRun = true;
    /// The pass is known to have numbered the SSA names afresh.
    bool isRenumbered = false;
    const Relocation* relocation = nullptr;
};

/// Matches statements that have no identity of their own: GIMPLE, and the insns of two runs.
Matching matchByKeys(const Snapshot& before, const Snapshot& after, const MatchHints& hints);

} // namespace gimlet
