#pragma once

#include "layout/Shape.h"

namespace gimlet {

/// Puts each label beside its own arrow, as near to the arrow's start as there is room. dot is not asked to,
/// since it would double its ranks for them, and take six times as long over a large graph.
void placeLabels(const Shape& shape, Placement& placement);

} // namespace gimlet
