#include "analysis/BlockMatching.h"

#include <algorithm>
#include <deque>
#include <map>

namespace gimlet {
namespace {

struct Vote {
    BlockIndex before;
    BlockIndex after;
    int count = 0;
};

/// The strongest first. Of two equal ones, that for the earlier block wins, since a block swallows its successor.
std::vector<Vote> countVotes(const Snapshot& before, const Snapshot& after, const std::vector<Match>& matches)
{
    std::map<std::pair<BlockIndex, BlockIndex>, int> counts;
    auto last = counts.end();
    for (const Match& match : matches) {
        const OptionalBlock from = match.continues() ? before.lines[*match.before].block : OptionalBlock();
        const OptionalBlock to = match.continues() ? after.lines[*match.after].block : OptionalBlock();
        if (!from || !to)
            continue;
        if (last == counts.end() || last->first != std::pair(*from, *to))
            last = counts.try_emplace({*from, *to}).first;
        ++last->second;
    }
    std::vector<Vote> votes;
    for (const auto& [blocks, count] : counts)
        votes.push_back({blocks.first, blocks.second, count});
    std::ranges::stable_sort(votes, std::greater(),
                             [](const Vote& vote) { return std::pair(vote.count, vote.before == vote.after); });
    return votes;
}

/// A pass that leaves the graph alone may still empty a block into another.
bool keepsNumbers(const Snapshot& before, const Snapshot& after, const std::vector<Vote>& votes)
{
    const auto sameEdges = [](const Block& a, const Block& b) {
        return a.index == b.index && std::ranges::equal(a.successors, b.successors, {}, &Edge::to, &Edge::to);
    };
    int balance = 0;
    for (const Vote& vote : votes)
        balance += vote.before == vote.after ? vote.count : -vote.count;
    return before.hasGraph && balance >= 0 && std::ranges::equal(before.blocks, after.blocks, sameEdges);
}

using Neighbours = std::unordered_map<BlockIndex, std::vector<std::pair<BlockIndex, int>>>;

/// Each block's neighbours, each with a number that tells a true edge from a false one and one in from one out.
Neighbours neighboursOf(const Snapshot& snapshot)
{
    Neighbours neighbours;
    for (const Block& block : snapshot.blocks) {
        for (const Edge& edge : block.successors) {
            const int kind = 1 + int(edge.is(EdgeKind::True)) + 2 * int(edge.is(EdgeKind::Exception));
            neighbours[block.index].emplace_back(edge.to, kind);
            neighbours[edge.to].emplace_back(block.index, -kind);
        }
    }
    return neighbours;
}

} // namespace

BlockMatching::BlockMatching(const Snapshot& before, const Snapshot& after, const std::vector<Match>& matches)
{
    const std::vector<Vote> votes = countVotes(before, after, matches);
    pair(entryBlock, entryBlock);
    pair(exitBlock, exitBlock);
    if (keepsNumbers(before, after, votes)) {
        for (const Block& block : before.blocks)
            pair(block.index, block.index);
        return;
    }
    for (const Vote& vote : votes) {
        m_heirs.emplace(vote.before, vote.after);
        pair(vote.before, vote.after);
    }
    if (m_after.size() < std::min(before.blocks.size(), after.blocks.size()))
        followEdges(before, after);
}

OptionalBlock BlockMatching::find(const Map& map, OptionalBlock block)
{
    const auto found = block ? map.find(*block) : map.end();
    return found == map.end() ? OptionalBlock() : found->second;
}

bool BlockMatching::pair(BlockIndex before, BlockIndex after)
{
    return !m_before.contains(after) && m_after.emplace(before, after).second && m_before.emplace(after, before).second;
}

void BlockMatching::followEdges(const Snapshot& before, const Snapshot& after)
{
    Neighbours oldNeighbours = neighboursOf(before);
    Neighbours newNeighbours = neighboursOf(after);
    // The edges out of a block are fewer and say more than those into it, so they are followed first.
    for (const int direction : {1, -1}) {
        std::deque<BlockIndex> pending;
        for (const Block& block : before.blocks) {
            if (m_after.contains(block.index))
                pending.push_back(block.index);
        }
        for (; !pending.empty(); pending.pop_front()) {
            std::map<int, std::pair<std::vector<BlockIndex>, std::vector<BlockIndex>>> loose;
            for (const auto& [block, kind] : oldNeighbours[pending.front()]) {
                if (kind * direction > 0 && !m_after.contains(block))
                    loose[kind].first.push_back(block);
            }
            for (const auto& [block, kind] : newNeighbours[m_after.at(pending.front())]) {
                if (kind * direction > 0 && !m_before.contains(block))
                    loose[kind].second.push_back(block);
            }
            for (const auto& [kind, sides] : loose) {
                for (std::size_t at = 0; sides.first.size() == sides.second.size() && at < sides.first.size(); ++at) {
                    if (pair(sides.first[at], sides.second[at]))
                        pending.push_back(sides.first[at]);
                }
            }
        }
    }
}

} // namespace gimlet
