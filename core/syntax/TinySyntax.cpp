#include "syntax/TinySyntax.h"

#include "languages/tiny/Parser.h"

#include <algorithm>
#include <optional>

namespace gimlet {
namespace {

TextRange rangeOf(tiny::Range range)
{
    return {int(range.begin), int(range.end)};
}

std::optional<TokenKind> colourOf(const tiny::Token& token)
{
    switch (token.kind) {
    case tiny::TokenKind::Keyword:
        if (token.text == "int" || token.text == "float" || token.text == "bool")
            return TokenKind::Type;
        return token.text == "true" || token.text == "false" ? TokenKind::Number : TokenKind::Keyword;
    case tiny::TokenKind::Integer:
    case tiny::TokenKind::Float:
        return TokenKind::Number;
    case tiny::TokenKind::String:
    case tiny::TokenKind::UnclosedString:
        return TokenKind::String;
    case tiny::TokenKind::Comment:
        return TokenKind::Comment;
    default:
        return std::nullopt;
    }
}

} // namespace

TinySyntax::TinySyntax(const SourceText& text)
{
    const tiny::Parsed parsed = tiny::parse(text.bytes());
    for (std::vector<const tiny::Node*> open{&parsed.program}; !open.empty();) {
        const tiny::Node& node = *open.back();
        open.pop_back();
        TextRange range = rangeOf(node.origin.range);
        const auto body = std::ranges::find(node.children, tiny::NodeKind::Block, &tiny::Node::kind);
        if (body != node.children.end() && body != node.children.begin())
            range = m_heads[range] = {range.begin, int(std::prev(body)->origin.range.end)};
        // A parent comes before its children, so the innermost node keeps a position that several have.
        if (node.kind != tiny::NodeKind::Program && node.kind != tiny::NodeKind::Block)
            m_byPosition[int(node.origin.position)] = range;
        for (const tiny::Node& child : node.children)
            open.push_back(&child);
    }
}

std::vector<Token> TinySyntax::colours(std::string_view line)
{
    std::vector<Token> tokens;
    for (const tiny::Token& token : tiny::tokenize(line)) {
        if (const std::optional<TokenKind> kind = colourOf(token))
            tokens.push_back({rangeOf(token.range), *kind});
    }
    return tokens;
}

TextRange TinySyntax::expressionAt(int offset) const
{
    const auto found = m_byPosition.find(offset);
    return found == m_byPosition.end() ? TextRange{offset, offset} : found->second;
}

TextRange TinySyntax::withoutBodies(TextRange range) const
{
    const auto found = m_heads.find(range);
    return found == m_heads.end() ? range : found->second;
}

} // namespace gimlet
