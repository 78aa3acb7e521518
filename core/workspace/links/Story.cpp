#include "links/Story.h"

#include "ir/Text.h"
#include "links/Wording.h"
#include "process/Sentences.h"

namespace gimlet {
namespace {

bool isInliner(const PassId& pass)
{
    return pass.is(PassFamily::Tree, "einline") || pass.is(PassFamily::Ipa, "inline");
}

/// What the register allocator did, if it was more than choosing registers.
QString describeReload(const Statement* before, const Statement& after)
{
    const InsnTraits old = before ? before->insn->traits : InsnTraits();
    if (after.insn->traits.isStore && !old.isStore)
        return Sentences::tr("spilled to memory");
    if (after.insn->traits.isLoad && !old.isLoad)
        return Sentences::tr("reloaded from memory");
    return before ? Sentences::tr("given registers") : QString();
}

QString describeKind(const Match& match)
{
    switch (match.kind) {
    case MatchKind::Moved:
        return Sentences::tr("moved");
    case MatchKind::Copied:
        return Sentences::tr("copied");
    case MatchKind::Merged:
        return Sentences::tr("merged");
    case MatchKind::Created:
        return Sentences::tr("created");
    case MatchKind::Removed:
        return Sentences::tr("removed");
    default:
        return Sentences::tr("changed");
    }
}

} // namespace

History historyOf(const Links& links, const Focus& focus)
{
    const Timeline& timeline = links.journey().timeline();
    if (const auto* range = std::get_if<TextRange>(&focus)) {
        return historyOf(timeline, [&, isIn = links.isIn(*range)](StepId step, StatementId id) {
            // An insn's own position is often only that of a neighbour.
            const bool counts = timeline[step].snapshot->form != Form::Rtl ||
                                (links.journey().origins().of(step, id).statements.empty() &&
                                 !isGuess(links.journey().origins().of(step, id).evidenceOfOwnLocation()));
            return counts && isIn({&(*timeline[step].snapshot)[id], timeline[step].callOf(id)});
        });
    }
    const std::optional<Link<StatementAt>> at = links.statementOf(focus);
    return at ? historyOf(timeline, at->target.step, at->target.statement) : History();
}

QString describe(const Journey& journey, const Event& event)
{
    const Match& match = event.match;
    const Step& step = journey.timeline()[event.step];
    const Snapshot* earlier = match.before ? journey.timeline()[event.step.previous()].snapshot.get() : nullptr;
    const Statement* before = earlier && match.kind != MatchKind::Created ? &(*earlier)[*match.before] : nullptr;
    const bool wasCall = isInliner(step.pass) && before && before->kind == StatementKind::Call;
    if (!match.after)
        return wasCall ? Sentences::tr("inlined") : describeKind(match);
    const Statement& after = (*step.snapshot)[*match.after];
    if (wasCall && after.kind != StatementKind::Call)
        return Sentences::tr("inlined");
    if (match.kind == MatchKind::Merged && after.insn)
        return Sentences::tr("merged into insn %1").arg(after.insn->uid.value);
    if (match.kind == MatchKind::Modified && step.pass.name == "ssa")
        return Sentences::tr("put into SSA form");
    if (before && earlier->form != step.snapshot->form)
        return Sentences::tr("expanded");
    if (QString reload = step.pass.name == "reload" ? describeReload(before, after) : QString(); !reload.isEmpty())
        return reload;
    if (!before && isInliner(step.pass) && step.callOf(*match.after))
        return Sentences::tr("inlined here");
    if (before && match.continues() && earlier->hasGraph && step.snapshot->hasGraph && match.kind == MatchKind::Moved &&
        step.snapshot->loopDepthOf(*match.after) < earlier->loopDepthOf(*match.before))
        return step.pass.name.starts_with("lim") || step.pass.name == "pre" || step.pass.name == "loop2_invariant"
                   ? Sentences::tr("hoisted out of a loop")
                   : Sentences::tr("moved out of a loop");
    if (before && after.text.ends_with("[tail call]") && !before->text.ends_with("[tail call]"))
        return Sentences::tr("made a tail call");
    return describeKind(match);
}

StatementAt subjectOf(const Event& event)
{
    return event.match.after && event.match.kind != MatchKind::Merged
               ? StatementAt{event.step, *event.match.after}
               : StatementAt{event.step.previous(), *event.match.before};
}

} // namespace gimlet
