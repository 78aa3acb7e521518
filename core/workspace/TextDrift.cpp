#include "workspace/TextDrift.h"

#include <algorithm>

namespace gimlet {

TextDrift::TextDrift(std::string_view compiled, std::string_view current)
{
    if (compiled == current)
        return;
    m_start = int(std::ranges::mismatch(compiled, current).in1 - compiled.begin());
    const auto [compiledTail, currentTail] =
        std::mismatch(compiled.rbegin(), compiled.rend() - m_start, current.rbegin(), current.rend() - m_start);
    m_compiledEnd = int(compiled.rend() - compiledTail);
    m_currentEnd = int(current.rend() - currentTail);
}

std::optional<TextRange> TextDrift::carry(TextRange range, int fromEnd, int toEnd) const
{
    if (range.begin >= fromEnd)
        return TextRange{range.begin - fromEnd + toEnd, range.end - fromEnd + toEnd};
    return range.end <= m_start ? std::optional(range) : std::nullopt;
}

} // namespace gimlet
