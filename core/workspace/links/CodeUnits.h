#pragma once

#include "execution/Program.h"
#include "links/Links.h"

namespace gimlet {

// How a function's instructions group into what the user steps by and sets breakpoints on.

enum class StepUnit { Line, Statement, Block, Instruction };
inline constexpr std::array allStepUnits{StepUnit::Line, StepUnit::Statement, StepUnit::Block, StepUnit::Instruction};

/// The lines of the function's instructions, by their numbers.
std::vector<AsmLineId> instructionLines(const Links& links);

/// The block of the final insns that a line is in.
OptionalBlock finalBlockOf(const Links& links, AsmLineId line);

/// As `Stride::units` has them.
std::vector<std::optional<int>> unitsOf(const Links& links, StepUnit unit);

/// Those that a focus is linked to; of an instruction, itself alone.
std::vector<Link<AsmLineId>> ownInstructions(const Links& links, const Focus& focus);

/// The instructions at which a breakpoint on a focus stops: its first in each block. Guesses count only where there is
/// no sure link.
std::vector<InstructionAt> stopsOf(const Links& links, const Focus& focus);
std::vector<InstructionAt> stopsOfLine(const Links& links, int line);

/// The symbols of the functions that can have code from a line: those around it, and all that their code went into.
std::vector<std::string> functionsWithLine(const Compilation& compilation, int line);

} // namespace gimlet
