#pragma once

#include "dumps/StatementPool.h"
#include "ir/Snapshot.h"

namespace gimlet {

/// `chain` runs from a section's `lastChain` to its end.
Snapshot readRtl(std::string_view chain, StatementPool& pool);

/// `-fdump-final-insns` prints `#` for UIDs and labels, so each insn takes those from its twin in `lastPass`.
/// Absent if the two do not line up.
std::optional<Snapshot> readFinalInsns(std::string_view section, const Snapshot& lastPass);

/// The UID of the insn that a line of a dump opens, if it opens one that is code.
std::optional<InsnUid> uidOfCodeInsn(std::string_view line);

} // namespace gimlet
