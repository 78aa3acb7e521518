#include "analysis/Diff.h"

#include "analysis/BlockIndexMap.h"
#include "analysis/Sequences.h"
#include "ir/Text.h"

#include <algorithm>

namespace gimlet {
namespace {

/// What the matchings from `first` to `last` add up to. Each match has both its sides.
std::vector<Match> compose(const Timeline& timeline, StepId first, StepId last)
{
    std::vector<Match> known;
    for (const StatementId id : timeline[first].snapshot->code())
        known.push_back({MatchKind::Kept, id, id, Evidence::Exact, {}});
    for (const StepId step : IdRange<StepId>{first.next(), last.next()}) {
        if (!timeline[step].matching)
            continue;
        std::ranges::sort(known, {},
                          [](const Match& match) { return std::tuple(match.after, match.before, match.kind); });
        // A statement that was copied and then merged again is reached twice.
        known.erase(
            std::unique(known.begin(), known.end(),
                        [](const Match& a, const Match& b) { return a.before == b.before && a.after == b.after; }),
            known.end());
        std::vector<Match> further;
        for (const Match& match : timeline[step].matching->matches) {
            if (!match.before || !match.after || match.kind == MatchKind::Created)
                continue;
            for (auto source = std::ranges::lower_bound(known, match.before, {}, &Match::after);
                 source != known.end() && source->after == match.before; ++source)
                further.push_back({std::max(source->kind, match.kind),
                                   source->before,
                                   match.after,
                                   weaker(source->evidence, match.evidence),
                                   {}});
        }
        known = std::move(further);
    }
    return known;
}

Matching matchingBetween(const Timeline& timeline, StepId first, StepId last)
{
    if (last < first)
        return matchingBetween(timeline, last, first).reversed();
    if (last == first.next() && timeline[last].matching)
        return *timeline[last].matching;
    return matchAcross(*timeline[first].snapshot, *timeline[last].snapshot, compose(timeline, first, last));
}

Diff diffOf(SnapshotPtr before, SnapshotPtr after, Matching matching, const Relocation* relocation)
{
    Diff diff{std::move(before), std::move(after), std::move(matching), {}, {}};
    diff.blocks = BlockMatching(*diff.before, *diff.after, diff.matching.matches);
    // Within a run, registers and labels keep their numbers.
    if (diff.before->form == diff.after->form && (relocation || diff.after->form != Form::Rtl))
        diff.renaming = Renaming(*diff.before, *diff.after, diff.matching.matches, relocation);
    return diff;
}

struct Words {
    std::vector<TextPart> parts;
    std::vector<Hash> keys;
};

/// A PHI's `(3)` is left out, since it names a block.
Words wordsOf(const Statement& statement, const Renaming& renaming)
{
    const std::string_view text = statement.text;
    Words words;
    auto name = statement.names.begin();
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        std::string_view rest = text.substr(at);
        if (statement.kind == StatementKind::Phi && skip(rest, "(") && takeNumber(rest) && skip(rest, ")")) {
            end = text.size() - rest.size();
            continue;
        }
        const bool isName = name != statement.names.end() && std::size_t(name->offset) == at;
        end = isName ? at + std::size_t(name++->length) : at + 1;
        while (!isName && end < text.size() && isWordCharacter(text[at]) && isWordCharacter(text[end]))
            ++end;
        while (name != statement.names.end() && std::size_t(name->offset) < end)
            ++name;
        const std::string_view word = text.substr(at, end - at);
        if (word != " ") {
            words.parts.push_back({int(at), int(word.size())});
            words.keys.push_back(hashOf(isName ? renaming(word) : word));
        }
    }
    return words;
}

void extend(std::vector<TextPart>& parts, TextPart part)
{
    if (!parts.empty() && parts.back().offset + parts.back().length + 1 >= part.offset)
        parts.back().length = part.offset + part.length - parts.back().offset;
    else
        parts.push_back(part);
}

using Counterpart = OptionalBlock (BlockMatching::*)(OptionalBlock) const;

std::vector<BlockIndex> blocksOnlyIn(const Snapshot& own, const Snapshot& other, const BlockMatching& blocks,
                                     Counterpart counterpart)
{
    std::vector<BlockIndex> only;
    for (const Block& block : own.blocks) {
        if (own.hasGraph && other.hasGraph && !(blocks.*counterpart)(block.index))
            only.push_back(block.index);
    }
    return only;
}

std::vector<EdgeChange> edgesOnlyIn(const Snapshot& own, const Snapshot& other, const BlockMatching& blocks,
                                    Counterpart counterpart)
{
    const BlockIndexMap others(other);
    std::vector<EdgeChange> only;
    for (const Block& block : own.blocks) {
        for (const Edge& edge : block.successors) {
            if (other.hasGraph &&
                !others.hasEdge((blocks.*counterpart)(block.index), (blocks.*counterpart)(edge.to), edge))
                only.push_back({block.index, edge});
        }
    }
    return only;
}

} // namespace

std::vector<Match> Diff::changes() const
{
    // What is gone stands after the last statement before it that stayed.
    Table<StatementId, int> places(before->lines.size());
    for (const Match& match : matching.matches) {
        if (match.before && !match.isChange())
            places[*match.before] = match.after->value + 1;
    }
    int last = 0;
    for (int& place : places)
        last = place = place > 0 ? place : last;

    std::vector<Match> changes = matching.matches;
    std::erase_if(changes, std::not_fn(&Match::isChange));
    std::ranges::sort(changes, {}, [&](const Match& match) {
        return std::tuple(match.after ? match.after->value : places[*match.before], match.after, match.before);
    });
    return changes;
}

std::pair<std::vector<TextPart>, std::vector<TextPart>> Diff::changedParts(StatementId oldForm,
                                                                           StatementId newForm) const
{
    std::pair<std::vector<TextPart>, std::vector<TextPart>> parts;
    if (before->form != after->form)
        return parts;
    const Words oldWords = wordsOf((*before)[oldForm], renaming);
    const Words newWords = wordsOf((*after)[newForm], {});
    for (const auto [first, second] : align(oldWords.keys, newWords.keys)) {
        if (first < 0)
            extend(parts.first, newWords.parts[std::size_t(second)]);
        else if (second < 0)
            extend(parts.second, oldWords.parts[std::size_t(first)]);
    }
    return parts;
}

std::vector<BlockIndex> Diff::addedBlocks() const
{
    return blocksOnlyIn(*after, *before, blocks, &BlockMatching::before);
}

std::vector<BlockIndex> Diff::removedBlocks() const
{
    return blocksOnlyIn(*before, *after, blocks, &BlockMatching::after);
}

std::vector<EdgeChange> Diff::addedEdges() const
{
    return edgesOnlyIn(*after, *before, blocks, &BlockMatching::before);
}

std::vector<EdgeChange> Diff::removedEdges() const
{
    return edgesOnlyIn(*before, *after, blocks, &BlockMatching::after);
}

Diff diffOfSteps(const Timeline& timeline, StepId before, StepId after)
{
    return diffOf(timeline[before].snapshot, timeline[after].snapshot, matchingBetween(timeline, before, after),
                  nullptr);
}

Diff diffOfBuilds(SnapshotPtr before, SnapshotPtr after, const Relocation& relocate)
{
    Matching matching = matchBuilds(*before, *after, relocate);
    return diffOf(std::move(before), std::move(after), std::move(matching), &relocate);
}

} // namespace gimlet
