#pragma once

#include "ir/Snapshot.h"

#include <set>
#include <unordered_map>

namespace gimlet {

using LoopId = Id<struct LoopTag>;

struct Loop {
    BlockIndex header;
    std::optional<LoopId> parent;
};

struct Loops {
    /// Natural loops, each after its parent.
    Table<LoopId, Loop> loops;
    std::unordered_map<BlockIndex, LoopId> innermost;
    /// The edges that close a cycle, also one with several entries, which is no natural loop.
    std::set<std::pair<BlockIndex, BlockIndex>> backEdges;
    /// Of each block that the entry reaches, but the entry.
    std::unordered_map<BlockIndex, BlockIndex> immediateDominators;

    /// The other blocks that every path from the entry to this one passes, the nearest first.
    [[nodiscard]] std::vector<BlockIndex> dominatorsOf(BlockIndex block) const;
    /// How many natural loops a block is in.
    [[nodiscard]] int depthOf(BlockIndex block) const;
};

Loops findLoops(const Snapshot& snapshot);

} // namespace gimlet
