#pragma once

#include "syntax/Token.h"

namespace gimlet {

/// The languages that have no grammar here, and are coloured a line at a time.
enum class Notation { Gimple, CompactRtl, FullRtl, Instruction, Fortran };

std::vector<Token> lexLine(std::string_view line, Notation notation);

} // namespace gimlet
