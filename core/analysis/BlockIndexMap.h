#pragma once

#include "ir/Snapshot.h"

#include <map>

namespace gimlet {

/// Blocks by their numbers, which `Snapshot::findBlock` would search for each time.
class BlockIndexMap {
public:
    explicit BlockIndexMap(const Snapshot& snapshot);

    /// Null if there is no such block.
    const Block* operator[](OptionalBlock index) const
    {
        return index && m_blocks.ids().contains(*index) ? m_blocks[*index] : nullptr;
    }

    /// Whether the block `from` has an edge to `to` on the same outcome as `like`.
    [[nodiscard]] bool hasEdge(OptionalBlock from, OptionalBlock to, const Edge& like) const;

private:
    Table<BlockIndex, const Block*> m_blocks;
    /// Of the blocks that have too many to search, by both ends.
    std::map<std::pair<BlockIndex, BlockIndex>, const Edge*> m_switchEdges;
};

} // namespace gimlet
