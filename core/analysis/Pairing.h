#pragma once

#include "analysis/Matching.h"

#include <unordered_map>

namespace gimlet {

/// The matcher's work in progress: the statements known to be the same one in two snapshots, and the blocks that
/// correspond because of them.
class Pairing {
public:
    Pairing(const Snapshot& before, const Snapshot& after);

    [[nodiscard]] const Snapshot& before() const { return m_before; }
    [[nodiscard]] const Snapshot& after() const { return m_after; }

    void pair(StatementId before, StatementId after, Evidence evidence);
    /// A relation beside the pairs: a copy, a merge or a birth.
    void relate(const Match& match);

    [[nodiscard]] OptionalStatement successorOf(StatementId before) const { return m_successors[before]; }
    [[nodiscard]] std::vector<StatementId> looseBefore() const;
    [[nodiscard]] std::vector<StatementId> looseAfter() const;
    [[nodiscard]] const std::vector<Match>& pairs() const { return m_pairs; }

    /// Lets the pairs so far vote: a block corresponds to the one that got most of its statements.
    void relateBlocks();
    [[nodiscard]] OptionalBlock blockAfter(OptionalBlock before) const;

    /// `compare` says whether a pair is kept, renamed or modified. What is still loose is removed or created.
    Matching finish(const std::function<MatchKind(StatementId before, StatementId after)>& compare);

private:
    void markMoves();
    [[nodiscard]] bool leftItsBlock(const Match& pair) const;
    [[nodiscard]] bool graphsDiffer() const;

    const Snapshot& m_before;
    const Snapshot& m_after;
    std::vector<Match> m_pairs;
    std::vector<Match> m_relations;
    Table<StatementId, OptionalStatement> m_successors;
    Table<StatementId, char> m_settledBefore;
    Table<StatementId, char> m_settledAfter;
    std::unordered_map<BlockIndex, BlockIndex> m_blockAfter;
    std::unordered_map<BlockIndex, BlockIndex> m_blockBefore;
    std::unordered_map<BlockIndex, int> m_depthBefore;
    std::unordered_map<BlockIndex, int> m_depthAfter;
};

} // namespace gimlet
