#pragma once

#include "dumps/DumpFile.h"
#include "ir/Function.h"

#include <stop_token>

namespace gimlet {

/// Names of the files that a capture asks for beside the numbered dumps.
constexpr std::string_view finalInsnsFileName = "final-insns";
constexpr std::string_view functionTableFileName = "functions.tsv";

/// The index of all that one compiler run dumped.
struct DumpFolder {
    LocationMarks marks;
    /// In the order in which the passes ran.
    std::vector<DumpFile> files;
    std::vector<FunctionRecord> functions;
    std::vector<Inlining> inlinings;
};

DumpFolder readDumpFolder(const std::filesystem::path& folder, LocationMarks marks, const std::stop_token& stop);

/// IPA passes print every function with no header, except these, which print each one as they later rewrite it.
bool rewritesFunctionsLater(const PassId& pass);

} // namespace gimlet
