#pragma once

#include "dumps/DumpFile.h"
#include "ir/Function.h"

#include <filesystem>
#include <map>
#include <stop_token>

namespace gimlet {

/// Names of the files that a capture asks for beside the numbered dumps.
constexpr std::string_view finalInsnsFileName = "final-insns";
constexpr std::string_view functionTableFileName = "functions.tsv";

constexpr std::string_view passOrderFileName = "passes";
/// With a function's `DeclUid` after it.
constexpr std::string_view callSitesFileName = "calls-";

/// The index of all that one compiler run dumped.
struct DumpFolder {
    LocationMarks marks;
    /// In the order in which the passes ran.
    std::vector<DumpFile> files;
    std::vector<FunctionRecord> functions;
    std::vector<Inlining> inlinings;
    /// Of all the dumps together.
    std::int64_t bytes = 0;
};

/// Indexes a folder, and can start on it while GCC is still writing.
class DumpFolderReader {
public:
    /// `base` chooses among the dumps of several files, in a folder that someone else made.
    DumpFolderReader(std::filesystem::path folder, LocationMarks marks, std::string base = {});

    /// Indexes the dumps that GCC seems to have moved on from, and returns them. A wrong guess only wastes the work.
    std::vector<const DumpFile*> readAhead();

    /// Once GCC has ended.
    DumpFolder finish(const std::stop_token& stop);

private:
    std::filesystem::path m_folder;
    LocationMarks m_marks;
    std::string m_base;
    std::map<std::string, DumpFile> m_indexed;
};

/// `main.c` for `main.c.021t.ssa`; empty for what is no dump.
std::string baseOfDump(std::string_view fileName);

/// IPA passes print every function with no header, except these, which print each one as they later rewrite it.
bool rewritesFunctionsLater(const PassId& pass);

} // namespace gimlet
