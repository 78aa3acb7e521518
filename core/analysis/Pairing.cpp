#include "analysis/Pairing.h"

#include <map>
#include <unordered_set>

namespace gimlet {
namespace {

std::vector<StatementId> looseCode(const Snapshot& snapshot, const Table<StatementId, char>& settled)
{
    std::vector<StatementId> loose;
    for (const StatementId id : snapshot.lines.ids()) {
        if (!settled[id] && snapshot[id].isCode())
            loose.push_back(id);
    }
    return loose;
}

/// Those that are not in a longest run whose `after` rises: the fewest that must have moved.
std::vector<Match*> outOfOrder(const std::vector<Match*>& pairs)
{
    constexpr std::size_t none = ~std::size_t{0};
    std::vector<std::size_t> tails;
    std::vector<std::size_t> previous(pairs.size(), none);
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const auto slot = std::ranges::lower_bound(tails, pairs[index]->after, {},
                                                   [&](std::size_t tail) { return pairs[tail]->after; });
        if (slot != tails.begin())
            previous[index] = *(slot - 1);
        if (slot == tails.end())
            tails.push_back(index);
        else
            *slot = index;
    }
    std::vector<Match*> moved = pairs;
    for (std::size_t index = tails.empty() ? none : tails.back(); index != none; index = previous[index])
        moved[index] = nullptr;
    std::erase(moved, nullptr);
    return moved;
}

std::size_t edgeCount(const Snapshot& snapshot)
{
    std::size_t count = 0;
    for (const Block& block : snapshot.blocks)
        count += block.successors.size();
    return count;
}

Hash edgeKey(BlockIndex from, BlockIndex to, const Edge& edge)
{
    return mix(Hash(from.value), Hash(to.value), Hash(edge.is(EdgeKind::True)));
}

} // namespace

Pairing::Pairing(const Snapshot& before, const Snapshot& after)
    : m_before(before), m_after(after), m_successors(before.lines.size()), m_settledBefore(before.lines.size()),
      m_settledAfter(after.lines.size())
{
}

void Pairing::pair(StatementId before, StatementId after, Evidence evidence)
{
    m_pairs.push_back({MatchKind::Kept, before, after, evidence, {}});
    m_successors[before] = after;
    m_settledBefore[before] = m_settledAfter[after] = 1;
}

void Pairing::relate(const Match& match)
{
    m_relations.push_back(match);
    if (match.before && match.kind != MatchKind::Created)
        m_settledBefore[*match.before] = 1;
    if (match.after)
        m_settledAfter[*match.after] = 1;
}

std::vector<StatementId> Pairing::looseBefore() const
{
    return looseCode(m_before, m_settledBefore);
}

std::vector<StatementId> Pairing::looseAfter() const
{
    return looseCode(m_after, m_settledAfter);
}

void Pairing::relateBlocks()
{
    std::map<std::pair<BlockIndex, BlockIndex>, int> votes;
    auto last = votes.end();
    for (const Match& pair : m_pairs) {
        const OptionalBlock from = m_before.lines[*pair.before].block;
        const OptionalBlock to = m_after.lines[*pair.after].block;
        if (!from || !to)
            continue;
        if (last == votes.end() || last->first != std::pair(*from, *to))
            last = votes.try_emplace({*from, *to}).first;
        ++last->second;
    }
    m_blockAfter = m_blockBefore = {{entryBlock, entryBlock}, {exitBlock, exitBlock}};
    std::unordered_map<BlockIndex, int> bestForward;
    std::unordered_map<BlockIndex, int> bestBackward;
    for (const auto& [blocks, count] : votes) {
        const auto [from, to] = blocks;
        if (count > bestForward[from]) {
            bestForward[from] = count;
            m_blockAfter[from] = to;
        }
        if (count > bestBackward[to]) {
            bestBackward[to] = count;
            m_blockBefore[to] = from;
        }
    }
}

OptionalBlock Pairing::blockAfter(OptionalBlock before) const
{
    const auto found = before ? m_blockAfter.find(*before) : m_blockAfter.end();
    return found == m_blockAfter.end() ? OptionalBlock() : found->second;
}

/// Splitting or joining blocks moves nothing, so either block's vote is enough, unless a loop was left or entered.
bool Pairing::leftItsBlock(const Match& pair) const
{
    const OptionalBlock from = m_before.lines[*pair.before].block;
    const OptionalBlock to = m_after.lines[*pair.after].block;
    if (!from || !to || blockAfter(from) == to)
        return false;
    return m_blockBefore.at(*to) != *from || m_depthBefore.at(*from) != m_depthAfter.at(*to);
}

void Pairing::markMoves()
{
    for (const Block& block : m_before.blocks)
        m_depthBefore[block.index] = block.loopDepth;
    for (const Block& block : m_after.blocks)
        m_depthAfter[block.index] = block.loopDepth;
    std::ranges::sort(m_pairs, {}, &Match::before);

    // The order of GIMPLE's blocks and of a block's PHIs means nothing. The order of RTL is that of the code.
    const bool orderIsPerBlock = m_after.form == Form::Gimple && m_after.hasGraph;
    std::vector<Match*> moved;
    std::unordered_map<Hash, std::vector<Match*>> runs;
    for (Match& pair : m_pairs) {
        const Hash from = Hash(m_before.lines[*pair.before].block.value_or(entryBlock).value);
        const Hash to = Hash(m_after.lines[*pair.after].block.value_or(entryBlock).value);
        if (leftItsBlock(pair))
            moved.push_back(&pair);
        else if (m_after[*pair.after].kind != StatementKind::Phi)
            runs[orderIsPerBlock ? mix(from, to) : 0].push_back(&pair);
    }
    for (const auto& [blocks, run] : runs) {
        if (!std::ranges::is_sorted(run, {}, &Match::after))
            std::ranges::copy(outOfOrder(run), std::back_inserter(moved));
    }
    for (Match* pair : moved) {
        if (pair->kind != MatchKind::Modified)
            pair->kind = MatchKind::Moved;
    }
}

bool Pairing::graphsDiffer() const
{
    if (!m_before.hasGraph || !m_after.hasGraph)
        return m_after.hasGraph != m_before.hasGraph && m_after.form == Form::Gimple;
    if (m_before.blocks.size() != m_after.blocks.size() || edgeCount(m_before) != edgeCount(m_after))
        return true;
    std::unordered_set<Hash> edges;
    for (const Block& block : m_after.blocks) {
        for (const Edge& edge : block.successors)
            edges.insert(edgeKey(block.index, edge.to, edge));
    }
    for (const Block& block : m_before.blocks) {
        for (const Edge& edge : block.successors) {
            const OptionalBlock from = blockAfter(block.index);
            const OptionalBlock to = blockAfter(edge.to);
            if (from && to && !edges.contains(edgeKey(*from, *to, edge)))
                return true;
        }
    }
    return false;
}

Matching Pairing::finish(const std::function<MatchKind(StatementId, StatementId)>& compare)
{
    relateBlocks();
    for (Match& pair : m_pairs)
        pair.kind = compare(*pair.before, *pair.after);
    markMoves();

    Matching matching{std::move(m_pairs), graphsDiffer()};
    std::ranges::copy(m_relations, std::back_inserter(matching.matches));
    for (const StatementId id : looseBefore())
        matching.matches.push_back({MatchKind::Removed, id, {}, Evidence::None, {}});
    for (const StatementId id : looseAfter())
        matching.matches.push_back({MatchKind::Created, {}, id, Evidence::None, {}});
    return matching;
}

} // namespace gimlet
