#pragma once

#include "analysis/Catalog.h"
#include "builds/CompilerRun.h"
#include "dumps/DumpFolder.h"
#include "dumps/SectionReader.h"
#include "process/WorkFolder.h"
#include "source/SourceMap.h"
#include "toolchain/Plugin.h"

namespace gimlet {

/// The dumps of one file that someone else made.
struct ForeignDumps {
    QString folder;
    /// What their names start with.
    QString base;
    /// The file that they seem to be of; empty if it is not at hand.
    QString source;
};

/// All that decides what GCC makes.
struct Build {
    QString compiler;
    CompileInput input;
    SourceMapPtr source;
    /// If there are any, they stand in for a compile.
    std::optional<ForeignDumps> dumps;

    /// The compiler and the flags, as the user would type them.
    [[nodiscard]] QString command() const;
    [[nodiscard]] Result<Toolchain> findToolchain(const QString& cacheFolder, const std::stop_token& stop) const;
};

/// One run of GCC with dumps. Immutable once made.
struct Compilation : CompilerRun {
    Build build;
    /// Absent for foreign dumps.
    std::optional<Toolchain> toolchain;
    /// What would make the next run faster, which flags were left out, or what foreign dumps lack.
    QString advice;
    bool usedPlugin = false;

    /// Never null.
    std::shared_ptr<const DumpFolder> dumps = std::make_shared<const DumpFolder>();
    /// The assembly that this run wrote itself. Only its tags match the dumps: the first function to use some of GCC's
    /// tables spends a few UIDs on setting them up, and skipping changes which one that is.
    std::shared_ptr<const Assembly> taggedAssembly = assembly;
    /// Logs are read from here on demand.
    WorkFolderPtr workFolder;
    Catalog catalog;

    /// The assembly and the diagnostics are those of the whole file: no shortcut was taken, or the plain compile has
    /// agreed and supplied them.
    bool isChecked = true;
    bool usedPreparedHeaders = false;
    bool hasUnitLogs = false;

    [[nodiscard]] bool hasDumps() const { return outcome == Outcome::Compiled || outcome == Outcome::Crashed; }
    /// Whether this run has all there is to know about a function.
    [[nodiscard]] bool covers(FunctionId id) const;
};

using CompilationPtr = std::shared_ptr<const Compilation>;

struct CaptureRequest {
    Wanted wanted;
    /// The two shortcuts. A result for which one was taken needs the check.
    bool skipsOthers = false;
    bool usesPreparedHeaders = false;
    /// Parses the dumps while GCC is still writing the later ones.
    SectionReader* sections = nullptr;
    /// Called again and again while GCC runs.
    std::function<void()> whileRunning;
    bool inBackground = false;
};

/// Runs GCC and indexes its dumps. It waits, so the window calls it from a job.
CompilationPtr compile(const Build& build, const CaptureRequest& request, const QString& cacheFolder,
                       const std::stop_token& stop);

/// The dumps of `fast` with the assembly and diagnostics of `plain`.
CompilationPtr withPlainRun(const Compilation& fast, const CompilerRun& plain);

} // namespace gimlet
