#pragma once

#include "analysis/Evidence.h"
#include "ir/Assembly.h"
#include "ir/Snapshot.h"

namespace gimlet {

/// A line of assembly and the insn, in a function's last snapshot, that printed it.
struct PrintedLine {
    AsmLineId line;
    Link<StatementId> insn;
};

/// In the order of the lines. Lines that no insn is known to have printed are left out.
std::vector<PrintedLine> linkInstructions(const Assembly& assembly, const AsmFunction& function, const Snapshot& insns);

} // namespace gimlet
