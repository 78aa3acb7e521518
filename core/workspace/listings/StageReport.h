#pragma once

#include "listings/Listing.h"
#include "toolchain/Stages.h"

namespace gimlet {

/// One line of what a stage made.
struct StageLine {
    QString text;
    RowStyle style = RowStyle::Code;
    QString gutter;
    /// A line of the user's file, or of the assembly that the panes show.
    std::variant<std::monostate, int, AsmLineId> origin;
    /// How many lines after it are the header that it names.
    int folded = 0;
};

struct StageReport {
    Stage stage = Stage::Preprocess;
    StageCommand command;
    std::vector<StageLine> lines;
};

QString describe(Stage stage);

/// Runs a stage of a build, and those before it. `function` is the symbol whose calls the link stage follows.
Result<StageReport> reportOn(Stage stage, const Compilation& compilation, const std::string& function,
                             const std::stop_token& stop);

} // namespace gimlet
