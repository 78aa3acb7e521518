#include "dumps/InsnFields.h"

#include "dumps/LocationMarks.h"
#include "dumps/RtlReader.h"
#include "ir/Text.h"

namespace gimlet {
namespace {

/// Reads `(expr_list:KIND item (expr_list:KIND item (nil)))`, and returns each link without its tail.
std::vector<Rtx> takeList(std::string_view& text)
{
    text = trimmedLeft(text);
    std::optional<ParsedRtx> parsed = readRtx(text, 0);
    if (!parsed)
        return {};
    text.remove_prefix(parsed->end);
    std::vector<Rtx> links;
    for (Rtx link = std::move(parsed->rtx); link.operands.size() == 2;) {
        Rtx tail = std::move(link.operands.back());
        link.operands.pop_back();
        links.push_back(std::exchange(link, std::move(tail)));
    }
    return links;
}

} // namespace

std::optional<InsnFields> readInsnFields(std::string_view printed)
{
    std::optional<ParsedRtx> pattern = patternOf(printed);
    if (!pattern)
        return std::nullopt;
    InsnFields fields;
    std::string_view opening = printed.substr(1, pattern->end - pattern->rtx.printed.size() - 1);
    fields.head = takeUntil(opening, ' ');
    fields.numbers = trimmed(opening);
    fields.pattern = std::move(pattern->rtx);

    std::string_view rest = trimmedLeft(printed.substr(pattern->end));
    if (const std::optional<LocationMarks::Mark> mark = LocationMarks::rtlMark(rest))
        rest.remove_prefix(mark->length);
    fields.recognition = trimmed(takeUntil(rest, '\n'));
    fields.notes = takeList(rest);
    for (Rtx& link : takeList(rest))
        fields.usage.push_back(std::move(link.operands.front()));
    return fields;
}

} // namespace gimlet
