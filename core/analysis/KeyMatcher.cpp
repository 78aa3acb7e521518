// GIMPLE statements have no identity in the dumps. SSA versions are compacted and reused, and block numbers change,
// so neither is one. The matcher works in rounds, each of which groups the statements that are still loose by a key:
//   1. If the two sides are the same in the same order, renaming aside, that order is the answer.
//   2. Keys go from strict to loose: whole text, SSA definition, variables, shape, location and kind.
//   3. A key pairs two statements if no other has it, or else pairs equally many in corresponding blocks, in order.
//   4. The two statements that define the same operand of a pair are a pair, if they have the same shape.
//   5. What is left and looks like exactly one statement of the other side is its copy, or was merged into it.

#include "analysis/KeyMatcher.h"

#include "analysis/Pairing.h"
#include "analysis/Renaming.h"
#include "analysis/Sequences.h"
#include "ir/Text.h"

#include <algorithm>

namespace gimlet {
namespace {

/// A statement, with the fingerprint of its place in the later snapshot's source.
struct Placed {
    const Statement& statement;
    Hash location = 0;
};

/// 0 keeps a statement out of the round.
using Key = Hash (*)(Placed);

Hash byText(Placed p)
{
    return mix(p.statement.fingerprints.text, p.location);
}

Hash byDefinition(Placed p)
{
    return p.statement.definition().empty() ? 0 : hashOf(p.statement.definition());
}

/// A name that a pass frees is soon given to something else, so it counts only with the place or the shape.
Hash byLocatedDefinition(Placed p)
{
    return byDefinition(p) == 0 ? 0 : mix(byDefinition(p), p.location, Hash(p.statement.kind == StatementKind::Phi));
}

Hash byVariables(Placed p)
{
    return mix(p.statement.fingerprints.variables, p.location);
}

Hash byShape(Placed p)
{
    return mix(p.statement.fingerprints.shape, p.location);
}

Hash byLocatedShape(Placed p)
{
    return p.location != 0 ? byShape(p) : 0;
}

/// Building the graph turns `if (a) goto <D.1>; else goto <D.2>;` into `if (a)`, and lowering moves returns.
Hash byTextAlone(Placed p)
{
    const Statement& s = p.statement;
    return s.kind == StatementKind::Condition ? hashOf(std::string_view(s.text).substr(0, s.text.find(" goto ")))
                                              : s.fingerprints.text;
}

Hash byLocatedTest(Placed p)
{
    return p.statement.kind == StatementKind::Condition ? mix(byTextAlone(p), p.location) : 0;
}

Hash byLocation(Placed p)
{
    return p.location != 0 ? mix(p.location, Hash(p.statement.kind)) : 0;
}

Hash byLocatedEffect(Placed p)
{
    return p.statement.definition().empty() ? byLocation(p) : 0;
}

Hash byEnding(Placed p)
{
    const StatementKind kind = p.statement.kind;
    const bool endsBlock = kind == StatementKind::Condition || kind == StatementKind::Switch ||
                           kind == StatementKind::Return || kind == StatementKind::JumpInsn;
    return endsBlock ? Hash(kind) : 0;
}

struct Group {
    std::vector<StatementId> before;
    std::vector<StatementId> after;
};

using Groups = std::unordered_map<Hash, Group>;
using Definitions = std::unordered_map<std::string_view, StatementId>;

Definitions definitionsOf(const Snapshot& snapshot, const std::vector<StatementId>& statements)
{
    Definitions definitions;
    for (const StatementId id : statements)
        definitions.emplace(snapshot[id].definition(), id);
    definitions.erase("");
    return definitions;
}

/// A jump table is no insn, but the order of its labels is part of the code.
std::vector<std::string> tableTargets(const Snapshot& snapshot, const Renaming& renaming)
{
    std::vector<std::string> targets;
    for (const Line& line : snapshot.lines) {
        for (std::string_view rest = line.statement->text;
             line.statement->kind == StatementKind::JumpTable && !rest.empty();) {
            if (std::string_view part = takeUntil(rest, '('); part.starts_with("label_ref")) {
                takeUntil(part, ' ');
                targets.emplace_back(renaming("L" + std::to_string(takeNumber(part).value_or(0))));
            }
        }
    }
    return targets;
}

class KeyMatcher {
public:
    KeyMatcher(const Snapshot& before, const Snapshot& after, const MatchHints& hints)
        : m_before(before), m_after(after), m_hints(hints), m_pairing(before, after)
    {
        for (const Line& line : before.lines) {
            const Statement& statement = *line.statement;
            m_locations.add(hints.relocation && hints.relocation->place && statement.location
                                ? hashOf(std::optional(hints.relocation->place(*statement.location)))
                                : statement.fingerprints.location);
        }
    }

    std::optional<Matching> byPosition()
    {
        const std::vector<StatementId> before = m_before.code();
        const std::vector<StatementId> after = m_after.code();
        // Between two builds a place may differ where the code does not.
        const auto alike = [&](StatementId a, StatementId b) {
            return m_before[a].fingerprints.shape == m_after[b].fingerprints.shape &&
                   (!m_hints.isOneRun || m_locations[a] == m_after[b].fingerprints.location);
        };
        if (!std::ranges::equal(before, after, alike))
            return std::nullopt;
        for (std::size_t index = 0; index < before.size(); ++index)
            m_pairing.pair(before[index], after[index], Evidence::Exact);
        Matching matching = finish();
        return std::ranges::any_of(matching.matches, &Match::isChange) ? std::nullopt
                                                                       : std::optional(std::move(matching));
    }

    Matching byKeys()
    {

        m_pairing.adoptPairs(m_hints.known);
        if (m_hints.known.empty()) {
            pairByKeys();
        } else {
            // What one pass removed and a later one made again is no change.
            pairWithinBlocks(byVariables, Evidence::Location);
        }
        m_pairing.adoptRelations(m_hints.known);
        if (m_hints.isOneRun)
            relateCopiesAndMerges();
        return finish();
    }

private:
    [[nodiscard]] Placed before(StatementId id) const { return {m_before[id], m_locations[id]}; }
    [[nodiscard]] Placed after(StatementId id) const { return {m_after[id], m_after[id].fingerprints.location}; }

    Matching finish()
    {
        const Renaming renaming(m_before, m_after, m_pairing.pairs(), m_hints.relocation);
        const BlockMatching& blocks = m_pairing.blocks();
        Matching matching = m_pairing.finish(
            [&](StatementId a, StatementId b) { return renaming.compare(m_before[a], m_after[b], blocks); });
        matching.structureChanged |=
            nesting(m_before) != nesting(m_after) || tableTargets(m_before, renaming) != tableTargets(m_after, {});
        return matching;
    }

    static std::ptrdiff_t nesting(const Snapshot& snapshot)
    {
        return std::ranges::count(snapshot.lines, StatementKind::Structure,
                                  [](const Line& l) { return l.statement->kind; });
    }

    void pairByKeys()
    {
        const bool isGimple = m_after.form == Form::Gimple;
        const bool namesHold = isGimple && !m_hints.isRenumbered && namesAreStable();
        m_namesAreIdentities = namesHold && m_hints.isOneRun;
        if (namesHold) {
            pairUnique(byText, Evidence::Exact);
            pairUnique(byLocatedDefinition, Evidence::Exact);
        }
        for (const Key key : {byVariables, byLocatedShape, byLocatedTest})
            pairUnique(key, Evidence::Exact);
        if (m_namesAreIdentities)
            pairUnique(byDefinition, Evidence::Exact);
        if (isGimple)
            pairOperands();
        if (namesHold)
            pairWithinBlocks(byText, Evidence::Exact);
        for (const Key key : {byVariables, byShape, byTextAlone, byLocatedEffect})
            pairWithinBlocks(key, Evidence::Exact);
        if (isGimple)
            pairOperands();
        if (namesHold)
            pairInOrder(group(byText), Evidence::Location);
        if (!m_namesAreIdentities)
            pairAlongBlocks();
        pairUnique(byLocation, Evidence::Location);
        pairWithinBlocks(byLocation, Evidence::Location);
        pairWithinBlocks(byEnding, Evidence::Location);
    }

    [[nodiscard]] Groups group(Key key, const std::vector<StatementId>& first,
                               const std::vector<StatementId>& second) const
    {
        Groups groups;
        for (const StatementId id : first)
            groups[key(before(id))].before.push_back(id);
        for (const StatementId id : second)
            groups[key(after(id))].after.push_back(id);
        groups.erase(0);
        return groups;
    }

    [[nodiscard]] Groups group(Key key) const { return group(key, m_pairing.looseBefore(), m_pairing.looseAfter()); }

    /// False after a pass that numbered the SSA names afresh, as cloning does.
    [[nodiscard]] bool namesAreStable() const
    {
        int kept = 0;
        int lost = 0;
        for (const auto& [key, alike] : group(byLocatedShape)) {
            if (alike.before.size() == 1 && alike.after.size() == 1 && byDefinition(before(alike.before[0])) != 0)
                ++(m_before[alike.before[0]].definition() == m_after[alike.after[0]].definition() ? kept : lost);
        }
        return m_hints.isOneRun ? kept >= lost : lost == 0;
    }

    /// While names hold, two statements that define different ones only look alike. That makes one a stand-in for the
    /// other where it has the same place in the source, and means nothing for two PHIs of different variables.
    void pair(StatementId first, StatementId second, Evidence evidence)
    {
        const std::string_view oldName = m_before[first].definition();
        const std::string_view newName = m_after[second].definition();
        const bool isOther = m_namesAreIdentities && !oldName.empty() && !newName.empty() && oldName != newName;
        if (!isOther || m_after[second].kind != StatementKind::Phi || variableOf(oldName) == variableOf(newName))
            m_pairing.pair(first, second, isOther ? Evidence::Location : evidence);
    }

    void pairUnique(Key key, Evidence evidence)
    {
        Groups groups = group(key);
        std::erase_if(groups, [](const auto& entry) { return entry.second.before.size() != 1; });
        pairInOrder(groups, evidence);
    }

    void pairInOrder(const Groups& groups, Evidence evidence)
    {
        for (const auto& [key, alike] : groups) {
            for (std::size_t index = 0; alike.before.size() == alike.after.size() && index < alike.after.size();
                 ++index)
                pair(alike.before[index], alike.after[index], evidence);
        }
    }

    /// The loose statements by `key` and by the later snapshot's block.
    Groups groupInBlocks(Key key)
    {
        const std::vector<StatementId> first = m_pairing.looseBefore();
        const std::vector<StatementId> second = m_pairing.looseAfter();
        Groups groups;
        if (first.empty() || second.empty())
            return groups;
        const bool bothHaveBlocks = !m_before.blocks.empty() && !m_after.blocks.empty();
        for (const StatementId id : first) {
            const OptionalBlock block = bothHaveBlocks ? m_pairing.blocks().heir(m_before.lines[id].block) : entryBlock;
            if (const Hash hash = key(before(id)); hash != 0 && block)
                groups[mix(hash, Hash(block->value))].before.push_back(id);
        }
        for (const StatementId id : second) {
            const OptionalBlock block = bothHaveBlocks ? m_after.lines[id].block : entryBlock;
            if (const Hash hash = key(after(id)); hash != 0 && block)
                groups[mix(hash, Hash(block->value))].after.push_back(id);
        }
        return groups;
    }

    void pairWithinBlocks(Key key, Evidence evidence) { pairInOrder(groupInBlocks(key), evidence); }

    /// What is left of a block is compared as two texts are.
    void pairAlongBlocks()
    {
        for (const auto& [key, block] : groupInBlocks([](Placed) { return Hash(1); })) {
            std::vector<Hash> first;
            std::vector<Hash> second;
            for (const StatementId id : block.before)
                first.push_back(byShape({m_before[id], m_hints.isOneRun ? m_locations[id] : 0}));
            for (const StatementId id : block.after)
                second.push_back(byShape({m_after[id], m_hints.isOneRun ? after(id).location : 0}));
            for (const AlignedPair& pair : align(first, second)) {
                if (pair.isCommon())
                    m_pairing.pair(block.before[std::size_t(pair.first)], block.after[std::size_t(pair.second)],
                                   Evidence::Location);
            }
        }
    }

    void pairOperands()
    {
        const Definitions first = definitionsOf(m_before, m_pairing.looseBefore());
        const Definitions second = definitionsOf(m_after, m_pairing.looseAfter());
        // The list grows while it is walked.
        for (std::size_t next = 0; !first.empty() && !second.empty() && next < m_pairing.pairs().size(); ++next) {
            const Match user = m_pairing.pairs()[next];
            const Statement& a = m_before[*user.before];
            const Statement& b = m_after[*user.after];
            if (a.fingerprints.shape != b.fingerprints.shape || a.names.size() != b.names.size())
                continue;
            for (std::size_t index = 0; index < a.names.size(); ++index) {
                const auto from = first.find(a.names[index].in(a.text));
                const auto to = second.find(b.names[index].in(b.text));
                if (from != first.end() && to != second.end() && m_pairing.areLoose(from->second, to->second) &&
                    byShape(before(from->second)) == byShape(after(to->second)))
                    pair(from->second, to->second, user.evidence);
            }
        }
    }

    void relateCopiesAndMerges()
    {
        for (const Key key : {byLocatedShape, byLocation}) {
            for (const auto& [hash, alike] : group(key, m_before.code(), m_pairing.looseAfter())) {
                for (const StatementId copy : alike.before.size() == 1 ? alike.after : std::vector<StatementId>())
                    m_pairing.relate({MatchKind::Copied, alike.before[0], copy, Evidence::Location, {}});
            }
        }
        for (const auto& [hash, alike] : group(byLocatedShape, m_pairing.looseBefore(), m_after.code())) {
            for (const StatementId twin : alike.after.size() == 1 ? alike.before : std::vector<StatementId>())
                m_pairing.relate({MatchKind::Merged, twin, alike.after[0], Evidence::Location, {}});
        }
    }

    const Snapshot& m_before;
    const Snapshot& m_after;
    const MatchHints& m_hints;
    Table<StatementId, Hash> m_locations;
    Pairing m_pairing;
    bool m_namesAreIdentities = false;
};

} // namespace

Matching matchByKeys(const Snapshot& before, const Snapshot& after, const MatchHints& hints)
{
    std::optional<Matching> matching = KeyMatcher(before, after, hints).byPosition();
    return matching ? std::move(*matching) : KeyMatcher(before, after, hints).byKeys();
}

} // namespace gimlet
