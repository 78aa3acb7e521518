#pragma once

#include "analysis/BlockIndexMap.h"
#include "analysis/BlockMatching.h"

#include <functional>

namespace gimlet {

/// The matcher's work in progress: the statements known to be the same one in two snapshots, and the blocks that
/// correspond because of them.
class Pairing {
public:
    Pairing(const Snapshot& before, const Snapshot& after);

    void pair(StatementId before, StatementId after, Evidence evidence);
    /// A relation beside the pairs: a copy, a merge or a birth.
    void relate(const Match& match);
    /// Pairs those of `known` in which a statement goes on, as far as both sides are still loose.
    void adoptPairs(const std::vector<Match>& known);
    /// Takes the others as relations, where they say something about a loose statement.
    void adoptRelations(const std::vector<Match>& known);

    [[nodiscard]] OptionalStatement successorOf(StatementId before) const { return m_successors[before]; }
    [[nodiscard]] bool areLoose(StatementId before, StatementId after) const
    {
        return !m_settledBefore[before] && !m_settledAfter[after];
    }
    [[nodiscard]] std::vector<StatementId> looseBefore() const;
    [[nodiscard]] std::vector<StatementId> looseAfter() const;
    [[nodiscard]] const std::vector<Match>& pairs() const { return m_pairs; }
    /// As the pairs so far have it.
    const BlockMatching& blocks();

    /// `compare` says whether a pair is kept, renamed or modified. What is still loose is removed or created.
    Matching finish(const std::function<MatchKind(StatementId before, StatementId after)>& compare);

private:
    void markMoves();
    [[nodiscard]] bool leftItsBlock(const Match& pair) const;
    [[nodiscard]] bool graphsDiffer() const;

    const Snapshot& m_before;
    const Snapshot& m_after;
    BlockIndexMap m_blocksBefore{m_before};
    BlockIndexMap m_blocksAfter{m_after};
    std::vector<Match> m_pairs;
    std::vector<Match> m_relations;
    Table<StatementId, OptionalStatement> m_successors;
    Table<StatementId, char> m_settledBefore;
    Table<StatementId, char> m_settledAfter;
    BlockMatching m_blocks;
    std::optional<std::size_t> m_pairsWhenBlocksMatched;
};

} // namespace gimlet
