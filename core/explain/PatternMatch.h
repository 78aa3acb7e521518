#pragma once

#include "analysis/Timeline.h"
#include "explain/MachineDescription.h"

namespace gimlet {

/// A split or a peephole that made an insn, or that will replace it.
struct Rewrite {
    StepId step;
    Definition definition;
};

/// An insn, set against the definition that it matches.
struct PatternMatch {
    enum class Outcome {
        Matched,
        /// GCC has not looked for a pattern yet, or the insn needs none.
        Unrecognized,
        /// The dumps name a definition that the description has not got at that number or place.
        OtherDescription,
    };

    Outcome outcome = Outcome::Unrecognized;
    Definition definition;
    /// What the insn has for each of the definition's operands, in the compact form.
    std::vector<std::string> operands;
    /// In the order of the passes.
    std::vector<Rewrite> rewrites;
};

/// Reads the dumps of the insn's step, and the logs of the passes that split.
PatternMatch matchPattern(const Timeline& timeline, StepId step, StatementId insn,
                          const MachineDescription& description);

} // namespace gimlet
