#pragma once

#include "links/Links.h"

namespace gimlet {

using BlockEdge = std::pair<BlockIndex, BlockIndex>;

/// The edges of a step's graph by which the program came to the block that it is in: one, or a path through blocks
/// that have no instructions. There are none where that cannot be told. `trail` is what ran without a gap, the next
/// instruction last.
std::vector<Link<BlockEdge>> takenEdges(const Links& links, StepId step, const std::vector<AsmLineId>& trail);

} // namespace gimlet
