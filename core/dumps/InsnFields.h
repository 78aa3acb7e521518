#pragma once

#include "ir/Rtx.h"

namespace gimlet {

/// All that GCC prints of an insn. It refers to the text that was read.
struct InsnFields {
    /// `insn/f:TI`
    std::string_view head;
    /// The UIDs of the insn and its neighbours and, while there is a graph, its block.
    std::string_view numbers;
    Rtx pattern;
    /// `81 {*movsi_internal}`, or `-1` until GCC has recognized the pattern.
    std::string_view recognition;
    /// The mode of each is its kind, such as `REG_DEAD`, and its one operand is what it is about.
    std::vector<Rtx> notes;
    /// What a call uses and clobbers beside its pattern.
    std::vector<Rtx> usage;
};

/// Absent for a text that is not code.
std::optional<InsnFields> readInsnFields(std::string_view printed);

} // namespace gimlet
