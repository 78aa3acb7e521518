#include "analysis/Renaming.h"

#include <algorithm>
#include <set>

namespace gimlet {
namespace {

/// A parameter's first value has no statement, so its variable stands for it: `n_9(D)` may become `n_3(D)`.
bool areSameParameter(std::string_view before, std::string_view after)
{

    return isDefaultDefinition(before) && isDefaultDefinition(after) && variableOf(before) == variableOf(after);
}

/// The labels that lead to a statement, the last first.
std::vector<std::string_view> labelsOf(const Snapshot& snapshot, StatementId statement)
{
    std::vector<std::string_view> labels;
    for (StatementId id = statement.previous(); id.value >= 0; id = id.previous()) {
        const Statement& line = snapshot[id];
        if (line.isCode() || (snapshot.hasGraph && snapshot.lines[id].block != snapshot.lines[statement].block))
            break;
        if (line.kind == StatementKind::Label && (line.insn || !line.names.empty()))
            labels.push_back(line.insn ? std::string_view(line.text).substr(0, line.text.size() - 1)
                                       : line.names.front().in(line.text));
    }
    return labels;
}

} // namespace

Renaming::Renaming(const Snapshot& before, const Snapshot& after, const std::vector<Match>& matches,
                   const Relocation* relocation)
{
    if (relocation)
        m_after.insert(relocation->constants.begin(), relocation->constants.end());
    for (const Match& match : matches) {
        if (match.continues())
            followLabels(before, after, match);
    }
    // Statements that were not touched speak first, so that a changed operand cannot pass for a new name.
    for (const bool untouched : {true, false}) {
        for (const Match& match : matches) {
            if (!match.continues() || (before[*match.before].text == after[*match.after].text) != untouched)
                continue;
            const Statement& first = before[*match.before];
            const Statement& second = after[*match.after];
            if (!first.insn && !second.insn && !first.definition().empty() && !second.definition().empty())
                add(first.definition(), second.definition());
            learnFrom(first, second);
        }
    }
}

void Renaming::add(std::string_view before, std::string_view after)
{
    if (!m_after.contains(before) && m_before.emplace(after, before).second)
        m_after.emplace(before, after);
}

void Renaming::followLabels(const Snapshot& before, const Snapshot& after, const Match& match)
{
    const std::vector<std::string_view> oldLabels = labelsOf(before, *match.before);
    const std::vector<std::string_view> newLabels = oldLabels.empty() ? oldLabels : labelsOf(after, *match.after);
    for (std::size_t index = 0; oldLabels.size() == newLabels.size() && index < oldLabels.size(); ++index)
        add(oldLabels[index], newLabels[index]);
}

void Renaming::learnFrom(const Statement& before, const Statement& after)
{
    if (before.fingerprints.shape != after.fingerprints.shape || before.names.size() != after.names.size())
        return;
    for (std::size_t index = 0; index < before.names.size(); ++index) {
        const std::string_view oldName = before.names[index].in(before.text);
        const std::string_view newName = after.names[index].in(after.text);
        const NameRole role = before.names[index].role;
        if (before.insn || (role != NameRole::Use && role == after.names[index].role))
            add(oldName, newName);
        // A PHI's arguments may come in another order.
        for (std::size_t other = 0; !before.insn && isDefaultDefinition(oldName) && other < after.names.size();
             ++other) {
            if (areSameParameter(oldName, after.names[other].in(after.text)) &&
                (other == index || before.kind == StatementKind::Phi))
                add(oldName, after.names[other].in(after.text));
        }
    }
}

std::string_view Renaming::operator()(std::string_view before) const
{
    const auto found = m_after.find(before);
    return found != m_after.end() ? found->second : m_before.contains(before) ? std::string_view() : before;
}

/// An argument is compared with that on the same edge. Those whose edges are new only have to be there.
bool Renaming::sameArguments(const Statement& before, const Statement& after, const BlockMatching& blocks) const
{
    const auto valueOf = [](std::string_view value) { return value.starts_with("&D.") ? value.substr(1) : value; };
    std::unordered_map<BlockIndex, std::string_view> byEdge;
    for (const PhiArgument& argument : argumentsOf(after))
        byEdge[argument.from] = valueOf(argument.value);
    std::multiset<std::string_view> others;
    for (const PhiArgument& argument : argumentsOf(before)) {
        const std::string_view value = (*this)(valueOf(argument.value));
        const auto onSameEdge = byEdge.find(blocks.after(argument.from).value_or(exitBlock));
        if (onSameEdge == byEdge.end())
            others.insert(value);
        else if (byEdge.extract(onSameEdge).mapped() != value)
            return false;
    }
    std::multiset<std::string_view> rest;
    for (const auto& [block, value] : byEdge)
        rest.insert(value);
    return others == rest;
}

MatchKind Renaming::compare(const Statement& before, const Statement& after, const BlockMatching& blocks) const
{
    if (before.fingerprints.shape != after.fingerprints.shape || before.names.size() != after.names.size())
        return MatchKind::Modified;
    const auto sameName = [&](const Name& a, const Name& b) { return (*this)(a.in(before.text)) == b.in(after.text); };
    const bool same = before.kind == StatementKind::Phi ? sameArguments(before, after, blocks)
                                                        : std::ranges::equal(before.names, after.names, sameName);
    return !same ? MatchKind::Modified : before.text == after.text ? MatchKind::Kept : MatchKind::Renamed;
}

} // namespace gimlet
