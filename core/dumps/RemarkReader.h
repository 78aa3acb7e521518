#pragma once

#include "ir/Remark.h"

namespace gimlet {

/// The remarks in a pass's log that `-fopt-info` would print, less GCC's running commentary. For a loop that was not
/// vectorized there is one, which leads with the reason that decided it.
std::vector<Remark> readRemarks(std::string_view log);

/// The inliner's messages are nested in its log, whatever their weight.
std::vector<Remark> readInlinerRemarks(std::string_view log);

} // namespace gimlet
