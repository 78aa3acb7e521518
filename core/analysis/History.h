#pragma once

#include "analysis/Timeline.h"

namespace gimlet {

/// One thing that a pass did. `match.before` is a statement of the step before.
struct Event {
    StepId step;
    Match match;
};

struct History {
    /// In the order of the passes.
    std::vector<Event> events;
    /// What is left at the last step.
    StatementLinks survivors;
};

/// All that happened to the statements for which `belongs` holds, and to what was made of them.
History historyOf(const Timeline& timeline, const std::function<bool(StepId, StatementId)>& belongs);

/// Where one statement came from, and what became of it.
History historyOf(const Timeline& timeline, StepId step, StatementId statement);

/// Calls `visit` for each of `survivors`, which are of the last step, and for all that they were made from.
void forEachAncestor(const Timeline& timeline, const StatementLinks& survivors,
                     const std::function<void(StepId, StatementId)>& visit);

} // namespace gimlet
