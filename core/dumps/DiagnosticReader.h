#pragma once

#include "ir/Diagnostic.h"

#include <string_view>
#include <vector>

namespace gimlet {

/// Reads what GCC prints in English with `-fdiagnostics-plain-output`.
std::vector<Diagnostic> readDiagnostics(std::string_view errorOutput);

} // namespace gimlet
