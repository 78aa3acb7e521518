#include "analysis/Loops.h"

#include <algorithm>

// 1. A depth-first walk from the entry ranks the blocks in reverse postorder. An edge that does not rise in rank
//    closes a cycle.
// 2. Dominators are found by iterating over that order until nothing changes (Cooper, Harvey and Kennedy).
// 3. A cycle whose target dominates its source is a natural loop. Its blocks reach the source without passing the
//    target. Outer headers rank first, so inner loops overwrite their blocks' membership.

namespace gimlet {
namespace {

using Rank = Id<struct RankTag>;

struct RankedGraph {
    Table<Rank, BlockIndex> blocks;
    Table<Rank, std::vector<Rank>> predecessors;
};

RankedGraph rank(const Snapshot& snapshot)
{
    std::unordered_map<BlockIndex, const Block*> unvisited;
    for (const Block& block : snapshot.blocks)
        unvisited[block.index] = &block;

    std::vector<const Block*> postorder;
    std::vector<std::pair<const Block*, std::size_t>> stack{{&snapshot.blocks.front(), 0}};
    unvisited.erase(entryBlock);
    while (!stack.empty()) {
        auto& [block, edge] = stack.back();
        if (edge == block->successors.size()) {
            postorder.push_back(block);
            stack.pop_back();
        } else if (const auto successor = unvisited.extract(block->successors[edge++].to)) {
            stack.emplace_back(successor.mapped(), 0);
        }
    }

    RankedGraph graph{{}, Table<Rank, std::vector<Rank>>(int(postorder.size()))};
    std::ranges::reverse(postorder);
    std::unordered_map<BlockIndex, Rank> ranks;
    for (const Block* block : postorder)
        ranks[block->index] = graph.blocks.add(block->index);
    for (const Block* block : postorder) {
        for (const Edge& edge : block->successors) {
            if (ranks.contains(edge.to))
                graph.predecessors[ranks[edge.to]].push_back(ranks[block->index]);
        }
    }
    return graph;
}

Table<Rank, Rank> immediateDominators(const RankedGraph& graph)
{
    const Rank unknown(-1);
    Table<Rank, Rank> dominators(graph.blocks.size());
    std::fill(dominators.begin() + 1, dominators.end(), unknown);
    const auto common = [&](Rank first, Rank second) {
        while (first != second) {
            Rank& deeper = first > second ? first : second;
            deeper = dominators[deeper];
        }
        return first;
    };
    for (bool changed = true; changed;) {
        changed = false;
        for (const Rank block : IdRange<Rank>{Rank(1), graph.blocks.endId()}) {
            Rank dominator = unknown;
            for (const Rank predecessor : graph.predecessors[block]) {
                if (dominators[predecessor] != unknown)
                    dominator = dominator == unknown ? predecessor : common(dominator, predecessor);
            }
            changed |= dominators[block] != dominator;
            dominators[block] = dominator;
        }
    }
    return dominators;
}

void addLoop(const RankedGraph& graph, Rank header, std::vector<Rank> pending, Loops& result)
{
    const auto outer = result.innermost.find(graph.blocks[header]);
    const LoopId loop = result.loops.add(
        {graph.blocks[header], outer == result.innermost.end() ? std::nullopt : std::optional(outer->second)});
    result.innermost[graph.blocks[header]] = loop;
    while (!pending.empty()) {
        const Rank block = pending.back();
        pending.pop_back();
        const auto [entry, isNew] = result.innermost.try_emplace(graph.blocks[block], loop);
        if (!isNew && entry->second == loop)
            continue;
        entry->second = loop;
        std::ranges::copy(graph.predecessors[block], std::back_inserter(pending));
    }
}

} // namespace

std::vector<BlockIndex> Loops::dominatorsOf(BlockIndex block) const
{
    std::vector<BlockIndex> dominators;
    while (immediateDominators.contains(block)) {
        block = immediateDominators.at(block);
        dominators.push_back(block);
    }
    return dominators;
}

int Loops::depthOf(BlockIndex block) const
{
    int depth = 0;
    for (auto loop = innermost.contains(block) ? std::optional(innermost.at(block)) : std::nullopt; loop;
         loop = loops[*loop].parent)
        ++depth;
    return depth;
}

Loops findLoops(const Snapshot& snapshot)
{
    Loops result;
    if (!snapshot.hasGraph)
        return result;
    const RankedGraph graph = rank(snapshot);
    const Table<Rank, Rank> dominators = immediateDominators(graph);
    for (const Rank header : graph.blocks.ids()) {
        if (header != Rank(0))
            result.immediateDominators[graph.blocks[header]] = graph.blocks[dominators[header]];
        std::vector<Rank> latches;
        for (const Rank source : graph.predecessors[header]) {
            if (source < header)
                continue;
            result.backEdges.emplace(graph.blocks[source], graph.blocks[header]);
            Rank ancestor = source;
            while (ancestor > header)
                ancestor = dominators[ancestor];
            if (ancestor == header)
                latches.push_back(source);
        }
        if (!latches.empty())
            addLoop(graph, header, std::move(latches), result);
    }
    return result;
}

} // namespace gimlet
