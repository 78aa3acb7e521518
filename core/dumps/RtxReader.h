#pragma once

#include "ir/Statement.h"

namespace gimlet {

struct ParsedRtx {
    Rtx rtx;
    /// The position after its closing parenthesis.
    std::size_t end = 0;
    /// Its registers, placed in the text that was read.
    std::vector<Name> registers;
};

/// Reads the expression that opens at `start`.
std::optional<ParsedRtx> readRtx(std::string_view text, std::size_t start);

/// Whether operand `index` of `parent` is written, given whether `parent` itself is.
bool operandIsWritten(const Rtx& parent, std::size_t index, bool parentIsWritten);

} // namespace gimlet
