#include "analysis/Pairing.h"
#include "analysis/Sequences.h"

#include <utility>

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
    std::vector<int> places;
    for (const Match* pair : pairs)
        places.push_back(pair->after->value);
    std::vector<Match*> moved = pairs;
    for (const std::size_t index : longestRisingRun(places))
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

void Pairing::adoptPairs(const std::vector<Match>& known)
{
    for (const Match& match : known) {
        if (match.continues() && areLoose(*match.before, *match.after))
            pair(*match.before, *match.after, match.evidence);
    }
}

void Pairing::adoptRelations(const std::vector<Match>& known)
{
    const Table<StatementId, char> pairedBefore = m_settledBefore;
    const Table<StatementId, char> pairedAfter = m_settledAfter;
    for (Match match : known) {
        const bool keepsSource = pairedBefore[*match.before] != 0;
        const bool hasTarget = pairedAfter[*match.after] != 0;
        if (keepsSource != hasTarget)
            match.kind = keepsSource ? MatchKind::Copied : MatchKind::Merged;
        else if (match.continues())
            match.kind = MatchKind::Modified;
        if (!keepsSource || !hasTarget)
            relate(match);
    }
}

std::vector<StatementId> Pairing::looseBefore() const
{
    return looseCode(m_before, m_settledBefore);
}

std::vector<StatementId> Pairing::looseAfter() const
{
    return looseCode(m_after, m_settledAfter);
}

const BlockMatching& Pairing::blocks()
{
    if (std::exchange(m_pairsWhenBlocksMatched, m_pairs.size()) != m_pairs.size())
        m_blocks = BlockMatching(m_before, m_after, m_pairs);
    return m_blocks;
}

/// Splitting or joining blocks moves nothing, unless a loop was left or entered or a branch was passed.
bool Pairing::leftItsBlock(const Match& pair) const
{
    const Block* from = m_blocksBefore[m_before.lines[*pair.before].block];
    const Block* to = m_blocksAfter[m_after.lines[*pair.after].block];
    if (!from || !to || m_blocks.after(from->index) == to->index)
        return false;
    if (!m_blocks.after(from->index) || !m_blocks.before(to->index)) {
        const Block* stays = m_blocksAfter[m_blocks.after(from->index)];
        const bool wasSunk = stays && from->successors.size() > 1 && stays->successors.size() > 1 &&
                             std::ranges::count(stays->successors, to->index, &Edge::to) > 0 &&
                             to->successors.size() == 1 && m_after[*pair.after].kind == StatementKind::Assignment;
        return wasSunk || (from->loopDepth != to->loopDepth && (stays || from->loopDepth < to->loopDepth));
    }
    return true;
}

void Pairing::markMoves()
{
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
    for (const Block& block : m_before.blocks) {
        for (const Edge& edge : block.successors) {
            if (!m_blocksAfter.hasEdge(m_blocks.after(block.index), m_blocks.after(edge.to), edge))
                return true;
        }
    }
    return false;
}

Matching Pairing::finish(const std::function<MatchKind(StatementId, StatementId)>& compare)
{
    blocks();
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
