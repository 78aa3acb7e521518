#include "dumps/LocationMarks.h"

#include "ir/Text.h"

#include <algorithm>

namespace gimlet {
namespace {

constexpr std::string_view awkwardCharacters = "[]\"";
constexpr std::string_view discriminator = " discrim ";

std::optional<Location> unlessBuiltIn(Location location)
{
    return location.line > 0 ? std::optional(std::move(location)) : std::nullopt;
}

std::optional<LocationMarks::Mark> markAfterPrefix(std::string_view text, std::size_t prefixLength)
{
    const std::size_t close = text.find_first_of(awkwardCharacters, 1 + prefixLength);
    if (close == std::string_view::npos || text[close] != ']')
        return std::nullopt;
    // An edge that has a scope but no position is marked with no file at all.
    std::optional<Location> location =
        text.starts_with("[0:0] goto") ? Location() : parseLocation(text.substr(1, close - 1));
    if (!location)
        return std::nullopt;
    const bool spaceFollows = text.substr(close + 1).starts_with(' ');
    return LocationMarks::Mark{unlessBuiltIn(std::move(*location)), close + (spaceFollows ? 2 : 1)};
}

} // namespace

LocationMarks::LocationMarks(const std::vector<std::string>& knownFiles)
{
    for (const std::string& file : knownFiles) {
        for (const std::string& prefix : {file, file.substr(0, file.rfind('/') + 1)}) {
            if (prefix.find_first_of(awkwardCharacters) != std::string::npos)
                m_awkwardPrefixes.push_back(prefix);
        }
    }
    std::ranges::sort(m_awkwardPrefixes, std::greater(), [](const std::string& prefix) { return prefix.size(); });
}

std::optional<LocationMarks::Mark> LocationMarks::gimpleMark(std::string_view text) const
{
    if (!text.starts_with('['))
        return std::nullopt;
    for (const std::string& prefix : m_awkwardPrefixes) {
        if (text.substr(1).starts_with(prefix))
            return markAfterPrefix(text, prefix.size());
    }
    return markAfterPrefix(text, 0);
}

std::optional<LocationMarks::Mark> LocationMarks::rtlMark(std::string_view text)
{
    const std::size_t close = text.substr(0, text.find('\n')).rfind("\":");
    if (!text.starts_with('"') || close == std::string_view::npos || close == 0)
        return std::nullopt;
    std::string_view rest = text.substr(close + 2);
    const std::optional<int> line = takeNumber(rest);
    const std::optional<int> column = skip(rest, ":") ? takeNumber(rest) : 0;
    if (!line || !column)
        return std::nullopt;
    if (skip(rest, discriminator))
        takeNumber(rest);
    return Mark{unlessBuiltIn({std::string(text.substr(1, close - 1)), *line, *column}), text.size() - rest.size()};
}

std::optional<Location> parseLocation(std::string_view text)
{
    std::optional<int> column = takeLastNumber(text);
    if (column && text.ends_with(discriminator)) {
        text.remove_suffix(discriminator.size());
        column = takeLastNumber(text);
    }
    if (!column || !text.ends_with(':'))
        return std::nullopt;
    text.remove_suffix(1);
    const std::optional<int> line = takeLastNumber(text);
    if (!line || !text.ends_with(':'))
        return std::nullopt;
    text.remove_suffix(1);
    return Location{std::string(text), *line, *column};
}

} // namespace gimlet
