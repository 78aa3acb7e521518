#pragma once

#include "analysis/Matching.h"

#include <stop_token>

namespace gimlet {

enum class Phase { Generic, EarlyGimple, Ipa, Gimple, Rtl };

struct ChangeCounts {
    int added = 0;
    int modified = 0;
    int removed = 0;
};

ChangeCounts countChanges(const Matching& matching);

struct Step {
    PassId pass;
    SnapshotPtr snapshot;
    DumpPlace log;
    DumpPlace printed;
    /// Null where nothing is known to be inlined.
    std::shared_ptr<const InlinedLines> inlined;
    Phase phase = Phase::Gimple;
    /// From the step before. Null where every statement has kept its id, and at the first step.
    std::shared_ptr<const Matching> matching;
    bool changed = false;
    ChangeCounts counts;

    /// The innermost inlined call that a line came from.
    [[nodiscard]] OptionalCall callOf(StatementId id) const { return inlined ? (*inlined)[id] : OptionalCall(); }
};

/// The passes that visited one function, in order, each matched with the one before.
class Timeline {
public:
    Timeline() = default;
    Timeline(std::vector<Visit> visits, const std::stop_token& stop);

    [[nodiscard]] const Table<StepId, Step>& steps() const { return m_steps; }
    const Step& operator[](StepId id) const { return m_steps[id]; }

    /// The GIMPLE from which RTL was made, or where the function's life ended.
    [[nodiscard]] std::optional<StepId> lastGimple() const { return m_lastGimple; }
    [[nodiscard]] std::optional<StepId> lastRtl() const;
    [[nodiscard]] bool isRtl(std::optional<StepId> step) const
    {
        return step && m_steps[*step].snapshot->form == Form::Rtl;
    }
    /// What a pane for GIMPLE or RTL shows: the cursor's step if that has its form, and else the last one that has. The
    /// final insns have no graph, so with `needsGraph` that is the last one before them that had.
    [[nodiscard]] std::optional<StepId> stepShownIn(Form form, std::optional<StepId> cursor,
                                                    bool needsGraph = false) const;
    [[nodiscard]] std::optional<StepId> find(const PassId& pass) const;

    /// The steps that `tree:dse1`, or a bare `dse1`, can mean.
    [[nodiscard]] std::vector<StepId> named(std::string_view name) const;

    /// The nearest step in `direction`, 1 or -1, of all steps or of those that changed the function.
    [[nodiscard]] std::optional<StepId> neighbour(StepId from, int direction, bool changedOnly) const;

    /// What statements of step `from` are at step `to`, which may be earlier or later.
    [[nodiscard]] StatementLinks trace(const StatementLinks& statements, StepId from, StepId to) const;

    /// About how much memory it takes.
    [[nodiscard]] std::size_t bytes() const;

private:
    void assignPhases();

    Table<StepId, Step> m_steps;
    std::optional<StepId> m_lastGimple;
};

} // namespace gimlet
