#pragma once

#include "ir/Rtx.h"

namespace gimlet {

/// What GCC prints after a register: `[ n ]`, `[93]` or `[orig:93 n ] [93]`.
struct RegisterAnnotation {
    /// The variable or SSA name that it was made for; empty if there is none.
    std::string_view variable;
    /// The pseudo that it replaced.
    std::optional<RegisterNumber> original;
};

RegisterAnnotation readRegisterAnnotation(const Rtx& reg);

/// Memory that the register allocator set aside.
bool isSpillSlot(const Rtx& rtx);

} // namespace gimlet
