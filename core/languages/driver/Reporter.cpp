#include "languages/driver/Reporter.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <unistd.h>

namespace gimlet::languages {
namespace {

constexpr std::size_t tabWidth = 8;
constexpr std::size_t marginWidth = 5;
/// Of a very long line, only so many bytes are shown on each side of the caret.
constexpr std::size_t reach = 200;

bool terminalHasColours()
{
    const char* terminal = std::getenv("TERM");
    const char* colours = std::getenv("GCC_COLORS");
    return isatty(STDERR_FILENO) && terminal && std::string_view(terminal) != "dumb" && (!colours || *colours);
}

/// A source file's control characters must not reach the terminal.
char printable(char byte)
{
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F' ? ' ' : byte;
}

} // namespace

std::string_view nameOf(Severity severity)
{
    return std::array{"error", "warning", "note"}.at(std::size_t(severity));
}

Reporter::Reporter(const Source& source, const ReportStyle& style)
    : m_source(source), m_style(style), m_isColoured(style.isColoured.value_or(terminalHasColours()))
{
}

void Reporter::report(Severity severity, const Origin& origin, std::string_view text) const
{
    const std::string_view colour = std::array{"01;31", "01;35", "01;36"}.at(std::size_t(severity));
    std::string message = painted(m_source.spell(origin.position) + ':', "01") + ' ' +
                          painted(std::string(nameOf(severity)) + ": ", colour);
    std::ranges::transform(text, std::back_inserter(message), printable);
    message += '\n';
    if (m_style.showsCaret)
        message += excerpt(origin, colour);
    std::fputs(message.c_str(), stderr);
}

void Reporter::report(std::vector<Error> errors) const
{
    std::ranges::stable_sort(errors, {}, [](const Error& error) { return error.origin.position; });
    const std::size_t shown = m_style.mostErrors == 0 ? errors.size() : std::min(errors.size(), m_style.mostErrors);
    for (std::size_t index = 0; index < shown; ++index)
        report(Severity::Error, errors[index].origin, errors[index].text);
    if (shown < errors.size())
        std::fprintf(stderr, "compilation terminated due to -fmax-errors=%zu.\n", shown);
}

std::string Reporter::excerpt(const Origin& origin, std::string_view colour) const
{
    const int line = m_source.locate(origin.position).line;
    const Range whole = m_source.rangeOfLine(line);
    const std::size_t end = std::min(whole.end, origin.position + reach);
    std::string code;
    std::string marks;
    for (std::size_t offset = std::max(whole.begin + reach, origin.position) - reach; offset < end; ++offset) {
        const char byte = m_source.text()[offset];
        const std::size_t width = byte == '\t' ? tabWidth - marks.size() % tabWidth : 1;
        code.append(width, printable(byte));
        const bool isInRange = offset >= origin.range.begin && offset < origin.range.end;
        if (!continuesCharacter(byte) || offset == origin.position)
            marks.append(width, offset == origin.position ? '^' : isInRange ? '~' : ' ');
    }
    if (origin.position >= end)
        marks += '^';
    marks.erase(marks.find_last_not_of(' ') + 1);

    std::string number = std::to_string(line);
    number.insert(0, marginWidth - std::min(marginWidth, number.size()), ' ');
    return number + " | " + code + '\n' + std::string(number.size(), ' ') + " | " + painted(marks, colour) + '\n';
}

std::string Reporter::painted(std::string_view text, std::string_view colour) const
{
    return m_isColoured ? std::string("\33[").append(colour).append("m").append(text).append("\33[m")
                        : std::string(text);
}

} // namespace gimlet::languages
