#include "dumps/PreprocessedReader.h"

#include "ir/Text.h"

#include <limits>

namespace gimlet {

std::vector<PreprocessedLine> readPreprocessed(std::string_view text)
{
    std::vector<PreprocessedLine> lines;
    Location place;
    std::string include;
    int depth = 0;
    while (!text.empty()) {
        const std::string_view line = takeUntil(text, '\n');
        // `# 12 "file" 1` enters a file, and `2` returns to one.
        std::string_view marker = line;
        if (const std::optional<int> number = skip(marker, "# ") ? takeNumber(marker) : std::nullopt;
            number && marker.starts_with(" \"")) {
            const std::size_t end = endOfQuoted(marker, 1);
            place = {unquoted(marker.substr(1)), *number, 0};
            depth += marker.substr(end).starts_with(" 1") ? 1 : marker.substr(end).starts_with(" 2") ? -1 : 0;
            include = depth <= 0 ? std::string() : include.empty() ? place.file : include;
            continue;
        }
        if (!lines.empty() && lines.back().location == place && lines.back().include == include)
            lines.back().text.append(trimmed(line).empty() ? "" : " ").append(trimmed(line));
        else if (!trimmed(line).empty())
            lines.push_back({std::string(line.substr(0, line.find_last_not_of(' ') + 1)), place, include});
        place.line += int(place.line < std::numeric_limits<int>::max());
    }
    return lines;
}

} // namespace gimlet
