#pragma once

#include "explain/Explanation.h"
#include "explain/GimpleScope.h"

namespace gimlet {

/// `scope` is that of `snapshot`.
Explanation explainGimple(const Snapshot& snapshot, const GimpleScope& scope, StatementId id);

} // namespace gimlet
