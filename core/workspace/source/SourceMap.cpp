#include "source/SourceMap.h"
#include "ir/Text.h"

#include <algorithm>

namespace gimlet {

SourceMap::SourceMap(std::string text, std::string fileName, Language language)
    : m_text(std::move(text)), m_fileName(std::move(fileName)), m_language(language),
      m_lines(m_text, m_fileName, language), m_fingerprint(hashOf(std::string_view(m_text.bytes())))
{
}

std::shared_ptr<const SyntaxTree> SourceMap::tree() const
{
    const std::scoped_lock lock(m_treeMutex);
    if (!m_tree)
        m_tree = std::make_shared<const SyntaxTree>(m_text, m_language);
    return m_tree;
}

void SourceMap::forgetTree() const
{
    const std::scoped_lock lock(m_treeMutex);
    m_tree.reset();
}

std::optional<int> SourceMap::offsetOf(const Location& location) const
{
    std::vector<int> numbers = m_lines.linesOf(location);
    // The preprocessor gives one number to several lines: to an empty one after a header, and to the pieces around a
    // system header's macro. It cannot be one that has nothing in that column.
    if (numbers.size() > 1 && location.column > 0) {
        std::erase_if(numbers, [&](int number) {
            const std::string_view text = m_text.text(m_text.line(number));
            return std::size_t(location.column) > text.size() || isSpace(text[std::size_t(location.column - 1)]);
        });
    }
    if (numbers.size() != 1)
        return std::nullopt;
    const TextRange line = m_text.line(numbers.front());
    return line.begin + std::clamp(location.column, 1, line.size() + 1) - 1;
}

std::optional<Anchor> SourceMap::anchorOf(const Location& location) const
{
    const std::optional<int> offset = offsetOf(location);
    if (!offset)
        return std::nullopt;
    // GCC stops counting columns on very long lines.
    if (location.column == 0)
        return Anchor{*offset, m_text.line(m_text.lineAt(*offset))};
    return Anchor{*offset, tree()->expressionAt(*offset)};
}

} // namespace gimlet
