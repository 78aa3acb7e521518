#pragma once

#include "ir/Assembly.h"
#include "ir/Text.h"

#include <string>

namespace gimlet {

/// A line of assembly with `replace(label)` in place of each local label, such as `.L3` or `.LC0`.
template <class Replace>
std::string withLabelsReplaced(std::string_view line, const Replace& replace)
{
    std::string result;
    for (std::size_t at = line.find(".L"); at != std::string_view::npos; at = line.find(".L")) {
        std::size_t end = at + 2;
        while (end < line.size() && isWordCharacter(line[end]))
            ++end;
        result.append(line.substr(0, at + 2)).append(replace(line.substr(at, end - at)));
        line.remove_prefix(end);
    }
    return result.append(line);
}

/// Whether a function has the same instructions, from the same patterns, in both. Local labels are numbered through the
/// file, so only their pattern has to agree.
bool hasSameCode(const Assembly& first, const Assembly& second, std::string_view symbol);

} // namespace gimlet
