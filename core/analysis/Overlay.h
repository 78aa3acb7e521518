#pragma once

#include "analysis/Diff.h"

#include <set>

namespace gimlet {

/// The later snapshot of a diff, with what the earlier one lost put back where it was.
struct Overlay {
    struct Mark {
        MatchKind kind = MatchKind::Kept;
        /// The same statement in each snapshot, as far as it is in both.
        OptionalStatement before;
        OptionalStatement after;
        /// The line is the earlier snapshot's: removed, merged away, moved from here, or an old form.
        bool isOld = false;
    };

    /// A block that is gone has a number above all others.
    Snapshot snapshot;
    Table<StatementId, Mark> marks;
    std::set<BlockIndex> addedBlocks;
    /// With the numbers that they had.
    std::unordered_map<BlockIndex, BlockIndex> removedBlocks;
    std::set<std::pair<BlockIndex, BlockIndex>> addedEdges;
    /// They are the last of their block's edges, from this position on.
    std::unordered_map<BlockIndex, std::size_t> removedEdgesFrom;
};

/// The diff must outlive the result.
Overlay overlayOf(const Diff& diff);

} // namespace gimlet
