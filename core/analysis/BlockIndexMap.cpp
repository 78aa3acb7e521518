#include "analysis/BlockIndexMap.h"

#include <algorithm>

namespace gimlet {
namespace {

constexpr std::size_t mostEdgesSearched = 16;

} // namespace

BlockIndexMap::BlockIndexMap(const Snapshot& snapshot)
{
    for (const Block& block : snapshot.blocks) {
        while (m_blocks.endId() <= block.index)
            m_blocks.add(nullptr);
        m_blocks[block.index] = &block;
        if (block.successors.size() <= mostEdgesSearched)
            continue;
        for (const Edge& edge : block.successors)
            m_switchEdges[{block.index, edge.to}] = &edge;
    }
}

bool BlockIndexMap::hasEdge(OptionalBlock from, OptionalBlock to, const Edge& like) const
{
    const Block* block = (*this)[from];
    if (!block || !to)
        return false;
    // A branch that was folded leaves one of its edges, which is still the same edge.
    const auto fits = [&](const Edge& edge) {
        return edge.to == *to && !(edge.is(EdgeKind::True) && like.is(EdgeKind::False)) &&
               !(edge.is(EdgeKind::False) && like.is(EdgeKind::True));
    };
    if (block->successors.size() <= mostEdgesSearched)
        return std::ranges::any_of(block->successors, fits);
    const auto found = m_switchEdges.find({*from, *to});
    return found != m_switchEdges.end() && fits(*found->second);
}

} // namespace gimlet
