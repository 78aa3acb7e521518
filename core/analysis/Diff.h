#pragma once

#include "analysis/Renaming.h"
#include "analysis/Timeline.h"

namespace gimlet {

/// Bytes of a statement's text.
struct TextPart {
    int offset = 0;
    int length = 0;
};

struct EdgeChange {
    BlockIndex from;
    Edge edge;
};

/// What differs between two snapshots.
struct Diff {
    SnapshotPtr before;
    SnapshotPtr after;
    Matching matching;
    BlockMatching blocks;
    Renaming renaming;

    /// The matches that are changes, in the order of the code.
    [[nodiscard]] std::vector<Match> changes() const;
    /// The operands of a modified statement that are new, and in `second` those of its old form that are gone.
    [[nodiscard]] std::pair<std::vector<TextPart>, std::vector<TextPart>> changedParts(StatementId oldForm,
                                                                                       StatementId newForm) const;

    /// Each in the numbers of the snapshot that has it. There are none unless both have a graph.
    [[nodiscard]] std::vector<BlockIndex> addedBlocks() const;
    [[nodiscard]] std::vector<BlockIndex> removedBlocks() const;
    [[nodiscard]] std::vector<EdgeChange> addedEdges() const;
    [[nodiscard]] std::vector<EdgeChange> removedEdges() const;
};

/// Between any two steps, in either order.
Diff diffOfSteps(const Timeline& timeline, StepId before, StepId after);

/// `relocate` must outlive the result.
Diff diffOfBuilds(SnapshotPtr before, SnapshotPtr after, const Relocation& relocate);

} // namespace gimlet
