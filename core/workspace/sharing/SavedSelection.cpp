#include "sharing/SavedSelection.h"

#include "links/Wording.h"
#include "toolchain/Stamp.h"

namespace gimlet {
namespace {

using Kind = SavedSelection::Kind;

struct Candidate {
    Focus focus;
    std::string_view text;

    [[nodiscard]] QString textDigest() const { return digest(QByteArray(text.data(), qsizetype(text.size()))); }
};

/// What a selection's index counts.
std::vector<Candidate> candidatesFor(const SavedSelection& selection, const Journey& journey)
{
    std::vector<Candidate> candidates;
    if (selection.kind == Kind::Instruction) {
        const Assembly& assembly = *journey.compilation().assembly;
        for (const AsmLineId id : assembly.instructionsOf(journey.function().symbol))
            candidates.push_back({id, assembly.lines[id].text});
    } else if (const Result<StepId> step = findPass(journey.timeline(), selection.pass.toStdString())) {
        const Snapshot& snapshot = *journey.timeline()[*step].snapshot;
        for (const StatementId id : snapshot.code())
            candidates.push_back({StatementAt{*step, id}, snapshot[id].text});
    }
    return candidates;
}

} // namespace

SavedSelection savedSelectionOf(const Links& links, const Focus& focus, const QString& name)
{
    SavedSelection inSource;
    for (const Link<TextRange>& link : links.source(focus)) {
        if (!inSource.source && !isGuess(link.evidence))
            inSource = {Kind::Source, link.target};
    }
    SavedSelection selection{.source = inSource.source, .name = name};
    if (const auto* at = std::get_if<StatementAt>(&focus)) {
        selection.kind = Kind::Statement;
        selection.pass = toQString(links.journey().timeline()[at->step].pass.toString());
    } else if (std::holds_alternative<AsmLineId>(focus)) {
        selection.kind = Kind::Instruction;
    } else {
        return inSource;
    }
    const std::vector<Candidate> candidates = candidatesFor(selection, links.journey());
    const auto found = std::ranges::find(candidates, focus, &Candidate::focus);
    if (found == candidates.end())
        return inSource;
    selection.index = int(found - candidates.begin());
    selection.textDigest = found->textDigest();
    return selection;
}

Focus focusOf(const SavedSelection& selection, const Links& links)
{
    if (selection.kind == Kind::Statement || selection.kind == Kind::Instruction) {
        const std::vector<Candidate> candidates = candidatesFor(selection, links.journey());
        const auto index = std::size_t(selection.index);
        if (index < candidates.size() && candidates[index].textDigest() == selection.textDigest)
            return candidates[index].focus;
    }
    const TextRange whole{0, links.journey().source().text().size()};
    const bool isInText = selection.source && selection.source->size() > 0 && whole.contains(*selection.source);
    return isInText ? Focus(*selection.source) : Focus();
}

} // namespace gimlet
