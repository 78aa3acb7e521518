#pragma once

#include <string>
#include <string_view>

namespace gimlet::test {

/// Gives any text to each reader of what GCC writes. Returns the first of their promises that is broken, if any.
std::string brokenPromiseOfDumps(std::string_view text);

} // namespace gimlet::test
