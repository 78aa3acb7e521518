#include "dumps/DiagnosticReader.h"

#include "dumps/LocationMarks.h"
#include "ir/Text.h"

#include <array>

namespace gimlet {
namespace {

struct Marker {
    std::string_view text;
    Severity severity;
    bool staysInMessage;
};

constexpr std::array<Marker, 10> markers{{
    {": error: ", Severity::Error, false},
    {": fatal error: ", Severity::Error, false},
    {": internal compiler error: ", Severity::Error, true},
    {": sorry, unimplemented: ", Severity::Error, true},
    {": warning: ", Severity::Warning, false},
    {": note: ", Severity::Note, false},
    {":   required from ", Severity::Note, true},
    {": Error: ", Severity::Error, false},
    {": Fatal Error: ", Severity::Error, false},
    {": Warning: ", Severity::Warning, false},
}};

std::optional<Diagnostic> readLine(std::string_view line)
{
    const Marker* marker = nullptr;
    std::size_t at = std::string_view::npos;
    for (const Marker& candidate : markers) {
        if (const std::size_t found = line.find(candidate.text); found < at) {
            marker = &candidate;
            at = found;
        }
    }
    if (!marker)
        return std::nullopt;
    const std::string place(line.substr(0, at));
    std::optional<Location> location = parseLocation(place);
    if (!location)
        location = parseLocation(place + ":0");
    const std::string_view message = line.substr(at + (marker->staysInMessage ? 1 : marker->text.size()));
    return Diagnostic{marker->severity, std::move(location), std::string(trimmed(message))};
}

} // namespace

std::vector<Diagnostic> readDiagnostics(std::string_view errorOutput)
{
    std::vector<Diagnostic> diagnostics;
    while (!errorOutput.empty()) {
        if (std::optional<Diagnostic> diagnostic = readLine(takeUntil(errorOutput, '\n')))
            diagnostics.push_back(std::move(*diagnostic));
    }
    return diagnostics;
}

} // namespace gimlet
