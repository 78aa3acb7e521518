#pragma once

#include "analysis/Matching.h"

namespace gimlet {

Matching matchGimple(const Snapshot& before, const Snapshot& after);

} // namespace gimlet
