#pragma once

#include "explain/StepExplainer.h"
#include "links/Links.h"

#include <map>

namespace gimlet {

/// Explains the statements, insns and lines of assembly of a journey, which must outlive it. It reads dumps.
class Explainer {
public:
    explicit Explainer(const Journey& journey);

    Explanation explain(StatementAt at);
    /// An instruction is explained by the insn that printed it, so no instruction set has to be known.
    Explanation explain(AsmLineId id);

private:
    const Journey& m_journey;
    std::map<StepId, StepExplainer> m_steps;
    /// By the insn that printed them.
    std::unordered_map<StatementId, int> m_instructionCounts;
};

} // namespace gimlet
