#include "dumps/StatementSides.h"

#include "ir/Text.h"

#include <vector>

namespace gimlet {
namespace {

/// Where ` = ` or ` ={v} ` separates an assignment's sides, outside all brackets; npos if it does not.
std::size_t findAssignment(std::string_view text)
{
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"')
            at = endOfQuoted(text, at) - 1;
        else if (c == '(' || c == '[')
            ++depth;
        else if (c == ')' || c == ']')
            --depth;
        else if (c == ' ' && depth == 0 && (text.substr(at).starts_with(" = ") || text.substr(at).starts_with(" ={")))
            return at;
    }
    return npos;
}

/// `text` up to its semicolon, without remarks such as `[tail call]` after it; empty if there is no semicolon.
std::string_view withoutSemicolon(std::string_view text)
{
    if (text.ends_with(';'))
        return text.substr(0, text.size() - 1);
    const std::size_t remarks = text.ends_with(']') ? text.rfind("; [") : npos;
    return remarks == npos ? std::string_view() : text.substr(0, remarks);
}

} // namespace

StatementSides sidesOf(std::string_view statement)
{
    const std::string_view content = withoutSemicolon(statement);
    if (content.empty())
        return {};
    const std::string_view remarks = trimmed(statement.substr(content.size() + 1));
    const std::size_t assignment = findAssignment(content);
    if (assignment == npos)
        return {{}, {}, content, remarks};
    std::string_view source = content.substr(assignment + 1);
    const std::string_view sign = takeUntil(source, ' ');
    return {content.substr(0, assignment), sign, source, remarks};
}

std::optional<std::size_t> startOfArguments(std::string_view expression)
{
    if (!expression.ends_with(')') || expression.starts_with('('))
        return std::nullopt;
    std::vector<std::size_t> open;
    std::size_t lastGroup = npos;
    for (std::size_t at = 0; at < expression.size(); ++at) {
        if (expression[at] == '"') {
            at = endOfQuoted(expression, at) - 1;
        } else if (expression[at] == '(') {
            open.push_back(at);
        } else if (expression[at] == ')' && !open.empty()) {
            lastGroup = open.back();
            open.pop_back();
        }
    }
    const bool followsName = lastGroup != npos && lastGroup >= 2 && expression[lastGroup - 1] == ' ';
    return followsName ? std::optional(lastGroup) : std::nullopt;
}

} // namespace gimlet
