#pragma once

#include "dumps/RtxReader.h"
#include "dumps/StatementPool.h"
#include "ir/Snapshot.h"

namespace gimlet {

/// `chain` runs from a section's `lastChain` to its end.
Snapshot readRtl(std::string_view chain, StatementPool& pool);

/// The text of each line of the snapshot that `chain` gives.
std::vector<std::string_view> splitChain(std::string_view chain);

/// The pattern of one of those texts; absent if it is not code.
std::optional<ParsedRtx> patternOf(std::string_view printed);

/// `-fdump-final-insns` prints `#` for UIDs and labels, so each insn is its twin in `lastPass`, which `pool` made.
/// Absent if the two do not line up.
std::optional<Snapshot> readFinalInsns(std::string_view section, const Snapshot& lastPass, StatementPool& pool);

/// The UID of the insn that a line of a dump opens, if it opens one that is code.
std::optional<InsnUid> uidOfCodeInsn(std::string_view line);

} // namespace gimlet
