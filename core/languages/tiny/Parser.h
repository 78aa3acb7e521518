#pragma once

#include "languages/tiny/Syntax.h"

namespace gimlet::tiny {

/// The parser, all that walks its tree, and GCC itself are recursive. These keep them within their stacks.
constexpr int deepestNesting = 256;
constexpr int tallestExpression = 1000;

struct Parsed {
    Node program;
    /// Not in the order of the text: the lexer's come first.
    std::vector<Error> errors;
};

/// Gives a tree for any text. The tree points into the text, which has to outlive it.
Parsed parse(std::string_view text);

} // namespace gimlet::tiny
