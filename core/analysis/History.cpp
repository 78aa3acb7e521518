#include "analysis/History.h"

#include "analysis/Reach.h"

namespace gimlet {
namespace {

using Belongs = std::function<bool(StepId, StatementId)>;

void addEvent(std::vector<Event>& events, StepId step, Match match, Evidence reached)
{
    // That a statement is new or gone is a fact, however it was reached.
    match.evidence = weaker(reached, match.evidence == Evidence::None ? Evidence::Exact : match.evidence);
    if (match.isChange())
        events.push_back({step, match});
}

/// Follows `reach`, which is of step `from`, to the end. Statements for which `belongs` holds join on the way.
void followForward(const Timeline& timeline, StepId from, Reach reach, const Belongs& belongs, History& history)
{
    for (const StepId step : IdRange<StepId>{from.next(), timeline.steps().endId()}) {
        if (!timeline[step].matching)
            continue;
        Reach further(*timeline[step].snapshot);
        const std::size_t first = history.events.size();
        for (const Match& match : timeline[step].matching->matches) {
            const bool isFollowed = match.before && reach.has(*match.before);
            const bool isOwn = match.after && belongs && (isFollowed ? isGuess(match.evidence) : match.isChange()) &&
                               belongs(step, *match.after);
            if (!isFollowed && (!isOwn || match.kind == MatchKind::Merged))
                continue;
            addEvent(history.events, step, match, isFollowed ? reach[*match.before] : Evidence::Exact);
            if (match.after)
                further.add(*match.after, isOwn ? Evidence::Exact : weaker(reach[*match.before], match.evidence));
        }
        std::sort(history.events.begin() + std::ptrdiff_t(first), history.events.end(),
                  [](const Event& a, const Event& b) {
                      return std::pair(a.match.after, a.match.before) < std::pair(b.match.after, b.match.before);
                  });
        reach = std::move(further);
    }
    history.survivors = reach.links();
}

/// Calls `visit` with each match on the way back from `reach` at step `from`, and returns the reach at the first step.
template <class Visit>
Reach followBackward(const Timeline& timeline, StepId from, Reach reach, const Visit& visit)
{
    for (StepId step = from; step.value > 0; step = step.previous()) {
        if (!timeline[step].matching)
            continue;
        Reach earlier(*timeline[step.previous()].snapshot);
        for (const Match& match : timeline[step].matching->matches) {
            if (!match.after || !reach.has(*match.after))
                continue;
            visit(step, match, reach[*match.after]);
            if (match.before)
                earlier.add(*match.before, weaker(reach[*match.after], match.evidence));
        }
        reach = std::move(earlier);
    }
    return reach;
}

} // namespace

History historyOf(const Timeline& timeline, const Belongs& belongs)
{
    History history;
    if (timeline.steps().empty())
        return history;
    const StepId first(0);
    Reach reach(*timeline[first].snapshot);
    for (const StatementId id : timeline[first].snapshot->code()) {
        if (belongs(first, id)) {
            reach.add(id, Evidence::Exact);
            addEvent(history.events, first, {MatchKind::Created, {}, id}, Evidence::Exact);
        }
    }
    followForward(timeline, first, std::move(reach), belongs, history);
    return history;
}

History historyOf(const Timeline& timeline, StepId step, StatementId statement)
{
    History history;
    const Reach start(*timeline[step].snapshot, {{statement}});
    const Reach first = followBackward(timeline, step, start, [&](StepId at, const Match& match, Evidence reached) {
        addEvent(history.events, at, match, reached);
    });
    for (const auto& [id, evidence] : first.links())
        addEvent(history.events, StepId(0), {MatchKind::Created, {}, id}, evidence);
    std::ranges::stable_sort(history.events, {}, &Event::step);
    followForward(timeline, step, start, {}, history);
    return history;
}

void forEachAncestor(const Timeline& timeline, const StatementLinks& survivors,
                     const std::function<void(StepId, StatementId)>& visit)
{
    const StepId last = timeline.steps().endId().previous();
    const Reach first = followBackward(timeline, last, Reach(*timeline[last].snapshot, survivors),
                                       [&](StepId step, const Match& match, Evidence) { visit(step, *match.after); });
    for (const Link<StatementId>& link : first.links())
        visit(StepId(0), link.target);
}

} // namespace gimlet
