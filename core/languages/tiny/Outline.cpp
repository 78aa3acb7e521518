#include "languages/tiny/Outline.h"

#include <array>

namespace gimlet::tiny {
namespace {

constexpr std::array kindNames{"program", "block",       "var",       "type",       "assignment", "read",
                               "write",   "if",          "while",     "for",        "name",       "integer",
                               "float",   "string",      "boolean",   "unary",      "binary",     "index",
                               "member",  "parentheses", "limit",     "basic-type", "named-type", "record-type",
                               "field",   "array-type",  "dimension", "broken"};
static_assert(kindNames.size() == std::size_t(NodeKind::Broken) + 1);

void append(const Node& node, int depth, std::vector<OutlineItem>& items)
{
    std::string label = kindNames.at(std::size_t(node.kind));
    if (!node.text.empty())
        label.append(" ").append(node.text);
    items.push_back({depth, std::move(label), node.origin.range, node.origin.position, node.isExpression()});
    for (const Node& child : node.children)
        append(child, depth + 1, items);
}

} // namespace

std::vector<OutlineItem> outlineOf(const Node& root)
{
    std::vector<OutlineItem> items;
    append(root, 0, items);
    return items;
}

} // namespace gimlet::tiny
