#pragma once

#include "ir/Statement.h"

namespace gimlet {

/// A jump to a label, with no condition.
bool isPlainJump(const Statement& insn);

/// A copy between registers, or between a register and memory.
bool isMove(const Statement& insn);

/// As `isMove`, or the loading of a constant.
bool isMoveOrConstant(const Statement& insn);

bool isLoad(const Statement& insn);
bool isStore(const Statement& insn);

/// A `use` or `clobber`, which only informs GCC's dataflow and prints no instruction.
bool isMarker(const Statement& insn);

} // namespace gimlet
