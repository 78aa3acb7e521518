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
};

Loops findLoops(const Snapshot& snapshot);

} // namespace gimlet
