#include "analysis/Timeline.h"
#include "analysis/Reach.h"

#include <unordered_set>

namespace gimlet {
namespace {

/// A new representation replaces everything, however its statements relate to the old ones.
ChangeCounts countReplacement(const Snapshot* before, const Snapshot& after)
{
    return {int(after.code().size()), 0, before ? int(before->code().size()) : 0};
}

bool keepsEveryId(const Matching& matching)
{
    return std::ranges::all_of(matching.matches, [](const Match& match) {
        return match.kind <= MatchKind::Renamed && match.before == match.after;
    });
}

} // namespace

ChangeCounts countChanges(const Matching& matching)
{
    ChangeCounts counts;
    for (const Match& match : matching.matches) {
        counts.added += match.kind == MatchKind::Created || match.kind == MatchKind::Copied;
        counts.modified += match.kind == MatchKind::Modified || match.kind == MatchKind::Moved;
        counts.removed += match.kind == MatchKind::Removed || match.kind == MatchKind::Merged;
    }
    return counts;
}

Timeline::Timeline(std::vector<Visit> visits, const std::stop_token& stop)
{
    for (Visit& visit : visits) {
        if (stop.stop_requested())
            break;
        const Snapshot* before = m_steps.empty() ? nullptr : m_steps.back().snapshot.get();
        Step step{std::move(visit.pass),
                  std::move(visit.snapshot),
                  std::move(visit.log),
                  std::move(visit.printed),
                  std::move(visit.inlined),
                  {},
                  {},
                  !before,
                  {}};
        if (before && before != step.snapshot.get()) {
            Matching matching = match(*before, *step.snapshot, step.pass, visit.facts);
            step.changed = matching.changed();
            step.counts = countChanges(matching);
            if (step.changed || !keepsEveryId(matching))
                step.matching = std::make_shared<const Matching>(matching);
        }
        if (!before || before->form != step.snapshot->form)
            step.counts = countReplacement(before, *step.snapshot);
        if (step.snapshot->form == Form::Gimple)
            m_lastGimple = m_steps.endId();
        m_steps.add(std::move(step));
    }
    assignPhases();
}

/// A few IPA passes run between the early ones. The IPA phase is the last unbroken run of them.
void Timeline::assignPhases()
{
    Phase phase = Phase::Gimple;
    const bool reachedIpa =
        std::ranges::any_of(m_steps, [](const Step& s) { return s.pass.family == PassFamily::Ipa; });
    for (StepId id = m_steps.endId().previous(); id.value >= 0; id = id.previous()) {
        Step& step = m_steps[id];
        const bool isIpa = step.pass.family == PassFamily::Ipa;
        if (phase == Phase::Gimple && isIpa)
            phase = Phase::Ipa;
        else if ((phase == Phase::Ipa && !isIpa) || (reachedIpa && !isIpa && !lastRtl()))
            phase = Phase::EarlyGimple;
        const Form form = step.snapshot->form;
        step.phase = form == Form::Rtl ? Phase::Rtl : form == Form::Generic ? Phase::Generic : phase;
    }
}

std::size_t Timeline::bytes() const
{
    // What a statement and a block own on the heap, measured with heaptrack on stb_image.
    constexpr std::size_t heapPerStatement = 120;
    constexpr std::size_t heapPerBlock = 32;
    std::size_t total = 0;
    std::unordered_set<const void*> counted;
    for (const Step& step : m_steps) {
        const Snapshot& snapshot = *step.snapshot;
        if (counted.insert(&snapshot).second)
            total += std::size_t(snapshot.lines.size()) * sizeof(Line) +
                     snapshot.blocks.size() * (sizeof(Block) + heapPerBlock);
        if (step.inlined && counted.insert(step.inlined.get()).second)
            total += std::size_t(step.inlined->size()) * sizeof(OptionalCall);
        if (counted.insert(snapshot.store.get()).second)
            total += snapshot.store->size() * (sizeof(Statement) + heapPerStatement);
        total += sizeof(Step) + (step.matching ? step.matching->matches.size() * sizeof(Match) : 0);
    }
    return total;
}

std::optional<StepId> Timeline::lastRtl() const
{
    const bool reachedRtl = !m_steps.empty() && m_steps.back().snapshot->form == Form::Rtl;
    return reachedRtl ? std::optional(m_steps.endId().previous()) : std::nullopt;
}

std::optional<StepId> Timeline::stepShownIn(Form form, std::optional<StepId> cursor, bool needsGraph) const
{
    if (cursor && isRtl(cursor) == (form == Form::Rtl))
        return cursor;
    if (form != Form::Rtl)
        return m_lastGimple;
    for (std::optional<StepId> step = lastRtl(); isRtl(step); step = neighbour(*step, -1, false)) {
        if (!needsGraph || m_steps[*step].snapshot->hasGraph)
            return step;
    }
    return lastRtl();
}

std::optional<StepId> Timeline::find(const PassId& pass) const
{
    const auto found = std::ranges::find(m_steps, pass, &Step::pass);
    return found == m_steps.end() ? std::nullopt : std::optional(StepId(int(found - m_steps.begin())));
}

std::vector<StepId> Timeline::named(std::string_view name) const
{
    std::vector<StepId> found;
    for (const StepId id : m_steps.ids()) {
        if (m_steps[id].pass.name == name || m_steps[id].pass.toString() == name)
            found.push_back(id);
    }
    return found;
}

std::optional<StepId> Timeline::neighbour(StepId from, int direction, bool changedOnly) const
{
    for (StepId id(from.value + direction); m_steps.ids().contains(id); id = StepId(id.value + direction)) {
        if (!changedOnly || m_steps[id].changed)
            return id;
    }
    return std::nullopt;
}

StatementLinks Timeline::trace(const StatementLinks& statements, StepId from, StepId to) const
{
    if (statements.empty())
        return {};
    Reach reach(*m_steps[from].snapshot, statements);
    const bool forward = from < to;
    for (StepId at = from; at != to;) {
        const StepId next = forward ? at.next() : at.previous();
        if (const Matching* matching = m_steps[forward ? next : at].matching.get()) {
            Reach further(*m_steps[next].snapshot);
            for (const Match& match : matching->matches) {
                const OptionalStatement source = forward ? match.before : match.after;
                const OptionalStatement target = forward ? match.after : match.before;
                if (source && target && reach.has(*source))
                    further.add(*target, weaker(reach[*source], match.evidence));
            }
            reach = std::move(further);
        }
        at = next;
    }
    return reach.links();
}

} // namespace gimlet
