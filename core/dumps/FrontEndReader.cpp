#include "dumps/FrontEndReader.h"

#include "ir/Text.h"

namespace gimlet {
namespace {

std::optional<FrontEndItem::Position> takePosition(std::string_view& text)
{
    const std::optional<int> line = takeNumber(text);
    const std::optional<int> column = line && skip(text, ":") ? takeNumber(text) : std::nullopt;
    return column ? std::optional(FrontEndItem::Position{*line, *column}) : std::nullopt;
}

} // namespace

/// `[3:1-3:8] ` or `[] `, two spaces for each level, and the text.
std::vector<FrontEndItem> readFrontEndDump(std::string_view text)
{
    std::vector<FrontEndItem> items;
    while (!text.empty()) {
        std::string_view line = takeUntil(text, '\n');
        FrontEndItem& item = items.emplace_back();
        if (skip(line, "[")) {
            const auto first = takePosition(line);
            if (const auto last = skip(line, "-") ? takePosition(line) : std::nullopt; first && last)
                item.extent = {*first, *last};
            skip(line, "] ");
        }
        while (skip(line, "  "))
            ++item.depth;
        item.text = line;
    }
    return items;
}

} // namespace gimlet
