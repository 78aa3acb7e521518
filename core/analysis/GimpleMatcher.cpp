#include "analysis/GimpleMatcher.h"

#include "analysis/Pairing.h"

// GIMPLE statements have no identity in the dumps. SSA versions are compacted and reused, and block numbers change,
// so neither is one. The matcher works in rounds, each of which groups the statements that are still loose by a key:
//   1. If both sides have the same shapes and locations in the same order, that order is the answer.
//   2. Keys go from strict to loose: whole text, SSA definition, variables, shape, location and kind.
//   3. A key pairs two statements if no other has it, or else pairs equally many in corresponding blocks, in order.
//   4. What is left and looks like exactly one statement of the other side is its copy, or was merged into it.

namespace gimlet {
namespace {

/// 0 keeps a statement out of the round.
using Key = Hash (*)(const Statement&);

Hash byText(const Statement& s)
{
    return mix(s.fingerprints.text, s.fingerprints.location);
}

Hash byDefinition(const Statement& s)
{
    return s.definition().empty() ? 0 : hashOf(s.definition());
}

Hash byVariables(const Statement& s)
{
    return mix(s.fingerprints.variables, s.fingerprints.location);
}

Hash byShape(const Statement& s)
{
    return mix(s.fingerprints.shape, s.fingerprints.location);
}

Hash byLocatedShape(const Statement& s)
{
    return s.location ? byShape(s) : 0;
}

/// Building the graph turns `if (a) goto <D.1>; else goto <D.2>;` into `if (a)`, and lowering moves returns.
Hash byTextAlone(const Statement& s)
{
    return s.kind == StatementKind::Condition ? hashOf(std::string_view(s.text).substr(0, s.text.find(" goto ")))
                                              : s.fingerprints.text;
}

Hash byLocatedTest(const Statement& s)
{
    return s.kind == StatementKind::Condition ? mix(byTextAlone(s), s.fingerprints.location) : 0;
}

Hash byLocation(const Statement& s)
{
    return s.location ? mix(s.fingerprints.location, Hash(s.kind)) : 0;
}

Hash byLocatedEffect(const Statement& s)
{
    return s.definition().empty() ? byLocation(s) : 0;
}

Hash byEnding(const Statement& s)
{
    const bool endsBlock =
        s.kind == StatementKind::Condition || s.kind == StatementKind::Switch || s.kind == StatementKind::Return;
    return endsBlock ? Hash(s.kind) : 0;
}

struct Group {
    std::vector<StatementId> before;
    std::vector<StatementId> after;
};

using Groups = std::unordered_map<Hash, Group>;

class Matcher {
public:
    Matcher(const Snapshot& before, const Snapshot& after) : m_before(before), m_after(after), m_pairing(before, after)
    {
    }

    Matching run()
    {
        if (!pairByPosition()) {
            pairByKeys();
            relateCopiesAndMerges();
        }
        for (const Match& pair : m_pairing.pairs()) {
            if (const std::string_view name = m_before[*pair.before].definition(); !name.empty())
                m_newNames.emplace(name, m_after[*pair.after].definition());
        }
        Matching matching =
            m_pairing.finish([this](StatementId a, StatementId b) { return compare(m_before[a], m_after[b]); });
        matching.structureChanged |= nesting(m_before) != nesting(m_after);
        return matching;
    }

private:
    static std::ptrdiff_t nesting(const Snapshot& snapshot)
    {
        return std::ranges::count(snapshot.lines, StatementKind::Structure,
                                  [](const Line& l) { return l.statement->kind; });
    }

    bool pairByPosition()
    {
        const std::vector<StatementId> before = m_before.code();
        const std::vector<StatementId> after = m_after.code();
        const auto alike = [&](StatementId a, StatementId b) { return byShape(m_before[a]) == byShape(m_after[b]); };
        if (!std::ranges::equal(before, after, alike))
            return false;
        for (std::size_t index = 0; index < before.size(); ++index)
            m_pairing.pair(before[index], after[index], Evidence::Exact);
        return true;
    }

    void pairByKeys()
    {
        if (namesAreStable()) {
            pairUnique(byText, Evidence::Exact);
            pairUnique(byDefinition, Evidence::Exact);
        }
        for (const Key key : {byVariables, byLocatedShape, byLocatedTest})
            pairUnique(key, Evidence::Exact);
        for (const Key key : {byText, byVariables, byShape, byTextAlone, byLocatedEffect})
            pairWithinBlocks(key, Evidence::Exact);
        pairInOrder(group(byText), Evidence::Location);
        pairUnique(byLocation, Evidence::Location);
        pairWithinBlocks(byLocation, Evidence::Location);
        pairWithinBlocks(byEnding, Evidence::Location);
    }

    [[nodiscard]] Groups group(Key key, const std::vector<StatementId>& before,
                               const std::vector<StatementId>& after) const
    {
        Groups groups;
        for (const StatementId id : before)
            groups[key(m_before[id])].before.push_back(id);
        for (const StatementId id : after)
            groups[key(m_after[id])].after.push_back(id);
        groups.erase(0);
        return groups;
    }

    [[nodiscard]] Groups group(Key key) const { return group(key, m_pairing.looseBefore(), m_pairing.looseAfter()); }

    /// False after a pass that numbered the SSA names afresh, as cloning does.
    [[nodiscard]] bool namesAreStable() const
    {
        int balance = 0;
        for (const auto& [key, alike] : group(byLocatedShape)) {
            if (alike.before.size() == 1 && alike.after.size() == 1 && byDefinition(m_before[alike.before[0]]) != 0)
                balance += m_before[alike.before[0]].definition() == m_after[alike.after[0]].definition() ? 1 : -1;
        }
        return balance >= 0;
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
                m_pairing.pair(alike.before[index], alike.after[index], evidence);
        }
    }

    void pairWithinBlocks(Key key, Evidence evidence)
    {
        m_pairing.relateBlocks();
        const bool bothHaveBlocks = m_before.hasGraph && m_after.hasGraph;
        Groups groups;
        for (const StatementId id : m_pairing.looseBefore()) {
            const OptionalBlock block = bothHaveBlocks ? m_pairing.blockAfter(m_before.lines[id].block) : entryBlock;
            if (const Hash hash = key(m_before[id]); hash != 0 && block)
                groups[mix(hash, Hash(block->value))].before.push_back(id);
        }
        for (const StatementId id : m_pairing.looseAfter()) {
            const OptionalBlock block = bothHaveBlocks ? m_after.lines[id].block : entryBlock;
            if (const Hash hash = key(m_after[id]); hash != 0 && block)
                groups[mix(hash, Hash(block->value))].after.push_back(id);
        }
        pairInOrder(groups, evidence);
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

    /// A parameter's first value has no statement, so its variable stands for it: `n_9(D)` may become `n_3(D)`.
    [[nodiscard]] bool becomes(std::string_view oldName, std::string_view newName)
    {
        if (const auto renamed = m_newNames.find(oldName); renamed != m_newNames.end())
            return renamed->second == newName;
        const auto variable = [](std::string_view name) { return name.substr(0, name.rfind('_')); };
        if (!oldName.ends_with("(D)") || !newName.ends_with("(D)") || variable(oldName) != variable(newName))
            return oldName == newName;
        m_newNames.emplace(oldName, newName);
        return true;
    }

    [[nodiscard]] bool sameArguments(const Statement& before, const Statement& after)
    {
        std::unordered_map<BlockIndex, const PhiArgument*> byBlock;
        for (const PhiArgument& argument : after.phiArguments)
            byBlock[argument.from] = &argument;
        for (std::size_t index = 0; index < before.phiArguments.size(); ++index) {
            const PhiArgument& argument = before.phiArguments[index];
            const auto onSameEdge = byBlock.find(m_pairing.blockAfter(argument.from).value_or(exitBlock));
            const PhiArgument& other = onSameEdge != byBlock.end() ? *onSameEdge->second : after.phiArguments[index];
            if (!becomes(argument.value, other.value))
                return false;
        }
        return true;
    }

    MatchKind compare(const Statement& before, const Statement& after)
    {
        if (&before == &after)
            return MatchKind::Kept;
        if (before.fingerprints.shape != after.fingerprints.shape || before.names.size() != after.names.size() ||
            before.phiArguments.size() != after.phiArguments.size())
            return MatchKind::Modified;
        if (before.text == after.text)
            return MatchKind::Kept;
        const auto sameName = [&](const Name& a, const Name& b) {
            return becomes(a.in(before.text), b.in(after.text));
        };
        const bool same = before.kind == StatementKind::Phi ? sameArguments(before, after)
                                                            : std::ranges::equal(before.names, after.names, sameName);
        return same ? MatchKind::Renamed : MatchKind::Modified;
    }

    const Snapshot& m_before;
    const Snapshot& m_after;
    Pairing m_pairing;
    std::unordered_map<std::string_view, std::string_view> m_newNames;
};

} // namespace

Matching matchGimple(const Snapshot& before, const Snapshot& after)
{
    return Matcher(before, after).run();
}

} // namespace gimlet
