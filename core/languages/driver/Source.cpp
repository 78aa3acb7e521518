#include "languages/driver/Source.h"

#include <algorithm>
#include <utility>

namespace gimlet::languages {
namespace {

std::string spellPoint(LineAndColumn point)
{
    return std::to_string(point.line) + ':' + std::to_string(point.column);
}

} // namespace

Source::Source(std::string name, std::string text)
    : m_name(std::move(name)), m_text(std::move(text)), m_lineStarts{startOfText(m_text)}
{
    // As in GCC, a carriage return by itself ends a line too.
    for (std::size_t at = m_text.find('\r'); at != std::string::npos; at = m_text.find('\r', at + 1))
        m_text[at] = m_text[at + 1] == '\n' ? '\r' : '\n';
    for (std::size_t end = m_text.find('\n'); end != std::string::npos; end = m_text.find('\n', end + 1))
        m_lineStarts.push_back(end + 1);
}

int Source::lineCount() const
{
    return int(m_lineStarts.size()) - (m_text.ends_with('\n') ? 1 : 0);
}

Range Source::rangeOfLine(int line) const
{
    const std::size_t begin = m_lineStarts.at(line - 1);
    const std::size_t end = std::min(m_text.find('\n', begin), m_text.size());
    return {begin, end > begin && m_text[end - 1] == '\r' ? end - 1 : end};
}

LineAndColumn Source::locate(std::size_t offset) const
{
    offset = std::max(offset, m_lineStarts.front());
    const auto nextLine = std::ranges::upper_bound(m_lineStarts, offset);
    return {int(nextLine - m_lineStarts.begin()), int(offset - nextLine[-1]) + 1};
}

std::string Source::spell(std::size_t offset) const
{
    return m_name + ':' + spellPoint(locate(offset));
}

std::string Source::format(const std::vector<DumpItem>& dump) const
{
    std::string lines;
    for (const DumpItem& item : dump) {
        lines += '[';
        if (item.range)
            lines += spellPoint(locate(item.range->begin)) + '-' + spellPoint(locate(item.range->end));
        lines.append("] ").append(2 * std::size_t(item.depth), ' ').append(item.text) += '\n';
    }
    return lines;
}

} // namespace gimlet::languages
