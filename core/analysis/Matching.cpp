#include "analysis/Matching.h"

#include "analysis/ExpandMatcher.h"
#include "analysis/KeyMatcher.h"
#include "analysis/Pairing.h"
#include "analysis/RtlMatcher.h"
#include "analysis/Sequences.h"

#include <algorithm>

namespace gimlet {
namespace {

/// GENERIC is kept as text, so its lines are what is matched.
Matching matchLines(const Snapshot& before, const Snapshot& after)
{
    const auto linesOf = [](const Snapshot& snapshot) {
        std::pair<std::vector<StatementId>, std::vector<Hash>> lines;
        for (const StatementId id : snapshot.lines.ids()) {
            if (!snapshot[id].text.empty() && !snapshot[id].text.starts_with("# DEBUG")) {
                lines.first.push_back(id);
                lines.second.push_back(snapshot[id].fingerprints.variables);
            }
        }
        return lines;
    };
    const auto [beforeIds, beforeKeys] = linesOf(before);
    const auto [afterIds, afterKeys] = linesOf(after);
    Matching matching;
    for (const auto [first, second] : align(beforeKeys, afterKeys)) {
        matching.matches.emplace_back(first < 0    ? MatchKind::Created
                                      : second < 0 ? MatchKind::Removed
                                                   : MatchKind::Kept,
                                      first < 0 ? OptionalStatement() : beforeIds[std::size_t(first)],
                                      second < 0 ? OptionalStatement() : afterIds[std::size_t(second)]);
    }
    return matching;
}

} // namespace

bool Matching::changed() const
{
    return structureChanged || std::ranges::any_of(matches, &Match::isChange);
}

Matching Matching::reversed() const
{
    Matching result = *this;
    for (Match& match : result.matches) {
        std::swap(match.before, match.after);
        switch (match.kind) {
        case MatchKind::Created:
            match = {MatchKind::Removed, match.before, {}, Evidence::None, {}};
            break;
        case MatchKind::Removed:
            match.kind = MatchKind::Created;
            break;
        case MatchKind::Copied:
        case MatchKind::Merged:
            match.kind = match.kind == MatchKind::Copied ? MatchKind::Merged : MatchKind::Copied;
            break;
        default:
            break;
        }
    }
    return result;
}

Matching match(const Snapshot& before, const Snapshot& after, const PassId& pass, const LogFacts& facts)
{
    if (before.form == Form::Rtl)
        return matchRtl(before, after, pass, facts);
    Matching matching = after.form == Form::Rtl
                            ? matchExpansion(before, after, facts)
                            : matchByKeys(before, after, {.isRenumbered = pass.name == "release_ssa"});
    matching.structureChanged |= before.form != after.form;
    return matching;
}

Matching matchAcross(const Snapshot& before, const Snapshot& after, const std::vector<Match>& known)
{
    if (before.form == Form::Gimple && after.form == Form::Gimple)
        return matchByKeys(before, after, {.known = known});
    Pairing pairing(before, after);
    if (before.form == after.form)
        pairing.adoptPairs(known);
    pairing.adoptRelations(known);
    Matching matching = pairing.finish([&](StatementId a, StatementId b) { return compareInsns(before[a], after[b]); });
    matching.structureChanged |= before.form != after.form;
    return matching;
}

Matching matchBuilds(const Snapshot& before, const Snapshot& after, const Relocation& relocate)
{
    if (before.form != after.form)
        return matchAcross(before, after, {});
    return before.form == Form::Generic ? matchLines(before, after)
                                        : matchByKeys(before, after, {.isOneRun = false, .relocation = &relocate});
}

} // namespace gimlet
