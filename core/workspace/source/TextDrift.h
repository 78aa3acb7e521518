#pragma once

#include "syntax/SourceText.h"

#include <optional>

namespace gimlet {

/// Carries ranges between a text that was compiled and what it has since been edited into. Only what lies before the
/// first change or after the last one is carried: a link into edited text could be untrue.
class TextDrift {
public:
    TextDrift() = default;
    TextDrift(std::string_view compiled, std::string_view current);

    [[nodiscard]] std::optional<TextRange> toCurrent(TextRange compiled) const
    {
        return carry(compiled, m_compiledEnd, m_currentEnd);
    }
    [[nodiscard]] std::optional<TextRange> toCompiled(TextRange current) const
    {
        return carry(current, m_currentEnd, m_compiledEnd);
    }

private:
    [[nodiscard]] std::optional<TextRange> carry(TextRange range, int fromEnd, int toEnd) const;

    /// The changed stretch starts at the same byte in both texts.
    int m_start = 0;
    int m_compiledEnd = 0;
    int m_currentEnd = 0;
};

/// How far each line of `from`, by its number, has moved in `to`. A line that was edited keeps its distance from the
/// last one before it that was not.
std::vector<int> lineShifts(const SourceText& from, const SourceText& to);

} // namespace gimlet
