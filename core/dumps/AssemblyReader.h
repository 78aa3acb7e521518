#pragma once

#include "ir/Assembly.h"

namespace gimlet {

/// Reads GCC's `-S` output, with or without `-dp` tags. `commentMarker` is the target's, such as `#` or `//`.
Assembly readAssembly(std::string_view text, std::string_view commentMarker);

} // namespace gimlet
