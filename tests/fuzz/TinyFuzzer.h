#pragma once

#include <string>
#include <string_view>

namespace gimlet::test {

/// Runs tiny's lexer, parser and checker on any text. Returns the first of their promises that is broken, if any.
std::string brokenPromiseOfTiny(std::string_view text);

} // namespace gimlet::test
