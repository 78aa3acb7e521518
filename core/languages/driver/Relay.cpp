// Once GCC has started on the program, libgccjit calls all that it says an error. A warning is known by the option
// at its end. What has none is a note, unless the compile failed; even then, what follows a warning is that warning's
// note, up to the last message, which is the one that stopped GCC.

#include "languages/driver/Relay.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <sstream>

namespace gimlet::languages {
namespace {

constexpr std::string_view errorLabel = "error: ";

std::optional<Severity> severityByOption(std::string_view text)
{
    const std::size_t option = text.ends_with(']') ? text.rfind(" [-W") : std::string_view::npos;
    if (option == std::string_view::npos)
        return std::nullopt;
    return text.substr(option).starts_with(" [-Werror") ? Severity::Error : Severity::Warning;
}

std::optional<Origin> originAt(const std::string& lineAndColumn, const Source& source)
{
    LineAndColumn point;
    char colon = 0;
    std::istringstream(lineAndColumn) >> point.line >> colon >> point.column;
    if (point.line < 1 || point.line > source.lineCount())
        return std::nullopt;
    const std::size_t offset = source.rangeOfLine(point.line).begin + std::max(point.column, 1) - 1;
    return Origin{{offset, offset}, offset};
}

void printWithoutPlace(const std::string& text)
{
    // GCC ends "is valid for C but not for" with the name of the language, and libgccjit has none.
    std::fprintf(stderr, "%s: %s%s\n", program_invocation_short_name, text.c_str(),
                 text.ends_with(" but not for ") ? jitProgramName : "");
}

} // namespace

bool relay(const std::string& output, const Source& source, const ReportStyle& style, bool hasFailed)
{
    const std::string marker = std::string(jitProgramName) + ": ";
    const std::string file = source.name() + ':';
    bool hasErrors = false;
    bool hasWarned = false;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with(marker)) {
            std::fprintf(stderr, "%s\n", line.c_str());
            continue;
        }
        line.erase(0, marker.size());
        const std::size_t start = line.starts_with(file) ? file.size() : 0;
        const std::size_t label = line.find(errorLabel, start);
        // What GCC says about its options comes before libgccjit steps in, and has the right label.
        if (label == std::string::npos || line.starts_with("warning: ") || line.starts_with("note: ")) {
            printWithoutPlace(line);
            continue;
        }
        const std::string text = line.substr(label + errorLabel.size());
        if (text.starts_with("unable to open ") && text.find("/fake.s ") != std::string::npos)
            continue;

        const bool isLast = output.find(marker, std::size_t(lines.tellg())) == std::string::npos;
        const Severity severity =
            severityByOption(text).value_or(hasFailed && (!hasWarned || isLast) ? Severity::Error : Severity::Note);
        hasWarned |= severityByOption(text).has_value();
        hasErrors |= severity == Severity::Error;
        if (const std::optional<Origin> origin = start > 0 ? originAt(line.substr(start), source) : std::nullopt)
            Reporter(source, style).report(severity, *origin, text);
        else
            printWithoutPlace(std::string(nameOf(severity)) + ": " + text);
    }
    return hasErrors;
}

} // namespace gimlet::languages
