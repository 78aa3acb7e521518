#pragma once

#include "links/Links.h"

namespace gimlet {

/// An expression of the function that no instruction comes from.
struct Vanished {
    TextRange expression;
    /// The pass that removed the last of what was made of it.
    StepId removedBy;
};

/// In the order of the source, none within another.
std::vector<Vanished> findVanished(const Links& links);

} // namespace gimlet
