#pragma once

#include <optional>
#include <string_view>

namespace gimlet {

/// The parts of `x ={v} f (a); [tail call]`.
struct StatementSides {
    /// Both are empty where nothing is assigned.
    std::string_view target;
    std::string_view sign;
    std::string_view source;
    std::string_view remarks;
};

/// All empty for a text that no semicolon ends.
StatementSides sidesOf(std::string_view statement);

/// Only a call or a signature ends in a list in parentheses that a space sets off from the name. This is where it
/// opens.
std::optional<std::size_t> startOfArguments(std::string_view expression);

} // namespace gimlet
