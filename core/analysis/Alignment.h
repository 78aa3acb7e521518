#pragma once

#include "analysis/Timeline.h"
#include "ir/Assembly.h"

namespace gimlet {

/// A pass of either of two builds of one function.
struct AlignedPass {
    /// Absent in a build that did not run it.
    std::optional<StepId> first;
    std::optional<StepId> second;
    /// How far each build has come: to this pass, or to its last one before it.
    StepId firstState;
    StepId secondState;
    /// Whether the function is another in the two, once this pass is over.
    bool differs = false;
};

/// Neither timeline may be empty. `relocate` leads from the source of `second` to that of `first`.
std::vector<AlignedPass> alignTimelines(const Timeline& first, const Timeline& second, const Relocation& relocate,
                                        const std::stop_token& stop);

/// A line of either of two assemblies of one function, or of both.
struct AlignedLine {
    std::optional<AsmLineId> before;
    std::optional<AsmLineId> after;
    bool differs = false;
};

/// Only lines of the program. A local label's number is no difference, but where it stands and what it holds are.
std::vector<AlignedLine> alignAssembly(const Assembly& before, IdRange<AsmLineId> beforeLines, const Assembly& after,
                                       IdRange<AsmLineId> afterLines);

} // namespace gimlet
