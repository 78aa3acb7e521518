#include "ir/Statement.h"

#include "ir/Text.h"

namespace gimlet {

/// Splits `a_1(2), 0(3)` at the block numbers, since a value may itself hold commas and parentheses.
std::vector<PhiArgument> argumentsOf(const Statement& phi)
{
    const std::string_view text = std::string_view(phi.text).substr(phi.text.find("PHI <") + 5);
    std::vector<PhiArgument> arguments;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            at = endOfQuoted(text, at) - 1;
        } else if (text[at] == '(') {
            std::string_view rest = text.substr(at + 1);
            const std::optional<int> block = takeNumber(rest);
            if (!block || !(skip(rest, "), ") || rest == ")>"))
                continue;
            std::string_view value = text.substr(start, at - start);
            if (value.ends_with("(ab)"))
                value.remove_suffix(4);
            arguments.push_back({value, BlockIndex(*block)});
            start = text.size() - rest.size();
            at = start - 1;
        }
    }
    return arguments;
}

} // namespace gimlet
