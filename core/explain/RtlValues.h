#pragma once

#include "explain/Explanation.h"
#include "ir/Rtx.h"
#include "ir/Snapshot.h"

namespace gimlet {

/// Puts the expressions of one insn into words, and labels their parts.
class RtlValues {
public:
    RtlValues(const Snapshot& snapshot, Explanation& explanation) : m_snapshot(snapshot), m_explanation(explanation) {}

    Prose value(const Rtx& rtx);
    /// As `value`, in parentheses if it is an operation of its own.
    Prose operand(const Rtx& rtx);
    /// A clause that is true or false.
    Prose test(const Rtx& rtx);
    Prose label(const Rtx& reference);
    Prose symbol(const Rtx& reference);

    /// What the addresses so far do to their registers, as sentences.
    [[nodiscard]] const Prose& sideEffects() const { return m_sideEffects; }

private:
    Prose registerName(const Rtx& reg);
    Prose memory(const Rtx& mem);
    Prose address(const Rtx& rtx, const Rtx& mem);
    Prose partOf(const Rtx& subreg);
    Prose lanesOf(const Rtx& selection);
    Prose merged(const Rtx& merge);
    std::vector<Prose> operandsOf(const Rtx& rtx);
    Prose operation(const Rtx& rtx);

    const Snapshot& m_snapshot;
    Explanation& m_explanation;
    Prose m_sideEffects;
    int m_addressDepth = 0;
};

/// The operands, with a run that GCC shortened to `(const_int 0) repeated x4` written out.
std::vector<const Rtx*> elementsOf(const Rtx& rtx);

/// The compact form of what is not understood.
Prose quoted(const Rtx& rtx);

} // namespace gimlet
