#pragma once

#include "explain/Explanation.h"

namespace gimlet {

/// Labels what GCC has added to a function's name, such as `.constprop.0` and `.isra.0`.
void labelSuffixes(std::string_view symbol, Parts& parts);

} // namespace gimlet
