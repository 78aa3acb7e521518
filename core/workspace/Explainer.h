#pragma once

#include "explain/StepExplainer.h"
#include "workspace/Links.h"

#include <map>

namespace gimlet {

/// Explains the statements, insns and lines of assembly of a journey, which must outlive it. It reads dumps.
class Explainer {
public:
    explicit Explainer(const Journey& journey) : m_journey(journey) {}

    Explanation explain(StatementAt at);
    /// An instruction is explained by the insn that printed it, so no instruction set has to be known.
    Explanation explain(AsmLineId id);

private:
    const Journey& m_journey;
    std::map<StepId, StepExplainer> m_steps;
};

} // namespace gimlet
