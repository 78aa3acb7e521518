#include "support/Mutator.h"

#include "ir/Text.h"

#include <array>
#include <vector>

namespace gimlet::test {

std::string Mutator::damaged(std::string text)
{
    static constexpr std::string_view signs{"()[]{}<>\"'\\,;:=#*&_-. \t\r\n\0\xff", 27};
    for (std::size_t edits = 1 + below(5); edits > 0 && !text.empty(); --edits) {
        const std::size_t at = below(text.size());
        switch (below(12)) {
        case 0:
            text.resize(at);
            break;
        case 1:
        case 2:
            text.replace(at, below(20), text.substr(below(text.size()), below(20)));
            break;
        case 3:
            text.erase(at, below(40));
            break;
        case 4:
            text.replace(at, below(2), 1, signs[below(signs.size())]);
            break;
        case 5:
        case 6:
        case 7:
            replaceNumber(text);
            break;
        default:
            damageLines(text);
        }
    }
    return text;
}

void Mutator::damageLines(std::string& text)
{
    std::vector<std::string> lines;
    for (std::string_view rest = text; !rest.empty();)
        lines.emplace_back(takeUntil(rest, '\n'));
    const auto line = lines.begin() + std::ptrdiff_t(below(lines.size()));
    switch (below(4)) {
    case 0:
        std::shuffle(line, line + std::min(lines.end() - line, std::ptrdiff_t(below(30))), m_random);
        break;
    case 1:
        *line = lines[below(lines.size())];
        break;
    case 2:
        line->resize(below(line->size()));
        break;
    default:
        lines.erase(line);
    }
    text.clear();
    for (const std::string& kept : lines)
        text.append(kept).append("\n");
}

void Mutator::replaceNumber(std::string& text)
{
    static constexpr std::array extremes{"0", "1", "-1", "65536", "2147483647", "-2147483648", "99999999999999999999",
                                         ""};
    const std::size_t start = text.find_first_of("0123456789", below(text.size()));
    if (start != std::string::npos)
        text.replace(start, text.find_first_not_of("0123456789", start) - start,
                     below(2) == 0 ? extremes.at(below(extremes.size())) : std::to_string(below(30)));
}

} // namespace gimlet::test
