#include "syntax/SourceText.h"
#include "ir/Text.h"

#include <algorithm>

namespace gimlet {

SourceText::SourceText(std::string bytes) : m_bytes(std::move(bytes)), m_lineStarts{0}
{
    for (std::size_t at = m_bytes.find('\n'); at != std::string::npos; at = m_bytes.find('\n', at + 1))
        m_lineStarts.push_back(static_cast<int>(at) + 1);
}

std::string_view SourceText::text(TextRange range) const
{
    return std::string_view(m_bytes).substr(std::size_t(std::min(range.begin, size())), std::size_t(range.size()));
}

TextRange SourceText::line(int number) const
{
    if (number < 1 || number > lineCount())
        return {size(), size()};
    const auto index = static_cast<std::size_t>(number);
    return {m_lineStarts[index - 1], number == lineCount() ? size() : m_lineStarts[index] - 1};
}

TextRange SourceText::codeOfLine(int number) const
{
    const TextRange whole = line(number);
    return {whole.end - static_cast<int>(trimmedLeft(text(whole)).size()), whole.end};
}

int SourceText::lineAt(int offset) const
{
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
}

} // namespace gimlet
