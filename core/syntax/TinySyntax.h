#pragma once

#include "syntax/Token.h"

#include <map>

namespace gimlet {

/// A tiny program as gcctiny's own parser sees it.
class TinySyntax {
public:
    explicit TinySyntax(const SourceText& text);

    static std::vector<Token> colours(std::string_view line);

    /// What gcctiny gave this position to GCC for. It is empty for the end of the program.
    [[nodiscard]] TextRange expressionAt(int offset) const;
    /// `while a do` for the whole of that loop, and the like. Any other range stays as it is.
    [[nodiscard]] TextRange withoutBodies(TextRange range) const;

private:
    std::map<int, TextRange> m_byPosition;
    std::map<TextRange, TextRange> m_heads;
};

} // namespace gimlet
