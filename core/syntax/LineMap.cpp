#include "syntax/LineMap.h"

#include "ir/Text.h"

namespace gimlet {

LineMap::LineMap(const SourceText& text, const std::string& fileName, Language language)
    : m_stretches{{fileName, 1, 1, text.lineCount() + 1}}
{
    if (hasOwnFrontEnd(language))
        return;
    int conditionalDepth = 0;
    // The stretches that were running when a directive that may have been skipped came.
    std::size_t firstOpen = 0;
    for (int number = 1; number <= text.lineCount(); ++number) {
        std::string_view line = trimmedLeft(text.text(text.line(number)));
        if (!skip(line, "#"))
            continue;
        line = trimmedLeft(line);
        conditionalDepth += line.starts_with("if") ? 1 : line.starts_with("endif") ? -1 : 0;
        skip(line, "line");
        line = trimmedLeft(line);
        const std::optional<int> reported = takeNumber(line);
        if (!reported)
            continue;
        if (conditionalDepth <= 0) {
            for (; firstOpen < m_stretches.size(); ++firstOpen)
                m_stretches[firstOpen].endLine = number;
        }
        line = trimmedLeft(line);
        std::string file = line.starts_with('"') ? unquoted(line) : m_stretches.back().file;
        m_stretches.push_back({std::move(file), *reported, number + 1, text.lineCount() + 1});
    }
}

std::vector<int> LineMap::linesOf(const Location& location) const
{
    std::vector<int> lines;
    for (const Stretch& stretch : m_stretches) {
        const long line = long{location.line} - stretch.firstReportedLine + stretch.firstLine;
        if (line >= stretch.firstLine && line < stretch.endLine && stretch.file == location.file &&
            std::ranges::count(lines, line) == 0)
            lines.push_back(static_cast<int>(line));
    }
    return lines;
}

std::optional<int> LineMap::lineOf(const Location& location) const
{
    const std::vector<int> lines = linesOf(location);
    return lines.size() == 1 ? std::optional(lines.front()) : std::nullopt;
}

std::vector<std::string> LineMap::fileNames() const
{
    std::vector<std::string> names;
    for (const Stretch& stretch : m_stretches) {
        if (names.empty() || names.back() != stretch.file)
            names.push_back(stretch.file);
    }
    return names;
}

} // namespace gimlet
