#pragma once

#include "ir/Rtx.h"

namespace gimlet {

/// What the matcher needs to know of an insn's pattern. The pattern itself is too large to keep for every pass.
struct InsnTraits {
    /// A jump to a label, with no condition.
    bool isPlainJump : 1 = false;
    /// A copy from a register or from memory.
    bool isMove : 1 = false;
    bool loadsConstant : 1 = false;
    bool isLoad : 1 = false;
    bool isStore : 1 = false;
    /// A `use` or `clobber`, which only informs GCC's dataflow and prints no instruction.
    bool isMarker : 1 = false;
    bool isNop : 1 = false;
    /// An `asm` statement whose template is not empty.
    bool printsTemplate : 1 = false;

    [[nodiscard]] bool isMoveOrConstant() const { return isMove || loadsConstant; }
    [[nodiscard]] bool isRegisterCopy() const { return isMove && !isLoad && !isStore; }
};

InsnTraits traitsOf(const Rtx& pattern);

} // namespace gimlet
