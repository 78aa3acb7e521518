#pragma once

#include "ir/Assembly.h"
#include "ir/Hash.h"
#include "ir/Text.h"

#include <string>
#include <unordered_map>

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

/// What each read-only object holds, by its label: strings, constants, and the tables that a switch becomes.
std::unordered_map<std::string_view, Hash> constantsOf(const Assembly& assembly);

/// Whether a function has the same instructions, from the same patterns, in both. Local labels are numbered through the
/// file, so only their pattern has to agree.
bool hasSameCode(const Assembly& first, const Assembly& second, std::string_view symbol);

} // namespace gimlet
