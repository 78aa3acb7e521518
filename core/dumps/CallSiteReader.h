#pragma once

#include "ir/Visit.h"

namespace gimlet {

/// Reads what the plugin wrote about one function's calls, and tells each visit which of its lines are inlined.
/// toolchain/plugin/CallChains.h describes the text.
CallSites readCallSites(std::string_view text, std::vector<Visit>& visits);

} // namespace gimlet
