#pragma once

#include "dumps/InsnFields.h"
#include "explain/RtlValues.h"

namespace gimlet {

/// Puts what one insn does into words: its sets, jumps and calls, and what it uses and clobbers besides.
class InsnActions {
public:
    InsnActions(const Snapshot& snapshot, const InsnFields& insn, Explanation& explanation)
        : m_insn(insn), m_explanation(explanation), m_values(snapshot, explanation)
    {
    }

    Prose sentences();

private:
    Prose marker(const Rtx& pattern);
    Prose action(const Rtx& rtx);
    Prose assignment(const Rtx& target, const Rtx& source);
    Prose jump(const Rtx& destination);
    Prose call(const Rtx& call, const Rtx* result);
    Prose clobbers(const std::vector<const Rtx*>& clobbered);

    const InsnFields& m_insn;
    Explanation& m_explanation;
    RtlValues m_values;
};

} // namespace gimlet
