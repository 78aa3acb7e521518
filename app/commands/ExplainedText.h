#pragma once

#include "links/Explainer.h"
#include "listings/Listing.h"

namespace gimlet {

/// A listing for a terminal, with a sentence under each statement, insn and instruction.
QString explainedText(const Listing& listing, Explainer& explainer);

} // namespace gimlet
