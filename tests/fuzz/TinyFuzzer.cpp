#include "fuzz/TinyFuzzer.h"

#include "languages/tiny/Checker.h"
#include "languages/tiny/Outline.h"
#include "languages/tiny/Parser.h"

#include <algorithm>

namespace gimlet::test {
namespace {

using namespace tiny;

bool tokensCover(std::string_view text)
{
    std::size_t end = languages::startOfText(text);
    for (const tiny::Token& token : tokenize(text)) {
        const Range range = token.range;
        if (range.begin < end || text.find_first_not_of(" \t\r\n", end) < range.begin ||
            token.text != text.substr(range.begin, range.end - range.begin) ||
            token.text.find('\n') != std::string_view::npos ||
            token.text.empty() != (token.kind == tiny::TokenKind::EndOfFile))
            return false;
        end = range.end;
    }
    return text.find_first_not_of(" \t\r\n", end) == std::string_view::npos;
}

/// Each child lies within its parent, after its elder sibling.
bool isWellNested(const Node& node)
{
    const auto [range, position] = node.origin;
    std::size_t end = range.begin;
    for (const Node& child : node.children) {
        if (child.origin.range.begin < end || !isWellNested(child))
            return false;
        end = child.origin.range.end;
    }
    return end <= range.end && range.begin <= position && position <= range.end;
}

} // namespace

std::string brokenPromiseOfTiny(std::string_view text)
{
    if (!tokensCover(text))
        return "the tokens do not cover the text";
    const Parsed parsed = parse(text);
    if (!isWellNested(parsed.program) || parsed.program.origin.range.end > text.size())
        return "the ranges of the nodes do not nest";
    const std::vector<OutlineItem> outline = outlineOf(parsed.program);
    if (parsed.errors.empty() && std::ranges::count(outline, "broken", &OutlineItem::label) > 0)
        return "a node is broken, and no error says so";

    const Meaning meaning = check(parsed.program);
    const auto isUnknown = [](const auto& entry) { return entry.second->kind == Type::Kind::Unknown; };
    if (parsed.errors.empty() && meaning.errors.empty() && std::ranges::any_of(meaning.typeOf, isUnknown))
        return "a type is unknown, and no error says so";
    const auto isOutside = [&](const Error& error) { return error.origin.position > text.size(); };
    if (std::ranges::any_of(parsed.errors, isOutside) || std::ranges::any_of(meaning.errors, isOutside))
        return "an error lies outside the text";
    return {};
}

} // namespace gimlet::test
