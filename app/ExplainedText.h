#pragma once

#include "workspace/Explainer.h"
#include "workspace/Listing.h"

namespace gimlet {

/// A listing for a terminal, with a sentence under each statement, insn and instruction.
QString explainedText(const Listing& listing, Explainer& explainer);

} // namespace gimlet
