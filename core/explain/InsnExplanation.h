#pragma once

#include "explain/Explanation.h"
#include "ir/Snapshot.h"

namespace gimlet {

/// `printed` is the insn as GCC printed it; it is empty if the dump is gone.
Explanation explainInsn(const Snapshot& snapshot, StatementId id, std::string_view printed);

} // namespace gimlet
