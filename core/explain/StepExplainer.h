#pragma once

#include "analysis/Timeline.h"
#include "dumps/PrintedInsns.h"
#include "explain/Explanation.h"
#include "explain/GimpleScope.h"

namespace gimlet {

/// Explains the statements or insns of one step. Making one reads the step's dump. The timeline must outlive it.
class StepExplainer {
public:
    StepExplainer(const Timeline& timeline, StepId step);

    [[nodiscard]] Explanation explain(StatementId id) const;

private:
    const Snapshot& m_snapshot;
    std::optional<GimpleScope> m_scope;
    std::optional<PrintedInsns> m_printed;
    /// The final insns are printed without their numbers, so each is read where the pass before printed it.
    std::unordered_map<const Statement*, StatementId> m_twins;
};

} // namespace gimlet
