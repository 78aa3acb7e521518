#pragma once

#include "analysis/Catalog.h"
#include "dumps/DumpFolder.h"
#include "ir/Diagnostic.h"
#include "toolchain/Invocation.h"
#include "toolchain/Plugin.h"
#include "workspace/SourceMap.h"

#include <QTemporaryDir>

namespace gimlet {

/// All that decides what GCC makes.
struct Build {
    QString compiler;
    CompileInput input;
    SourceMapPtr source;
};

enum class Outcome {
    Compiled,
    /// GCC reported errors.
    Rejected,
    /// GCC died. What it dumped until then can be read.
    Crashed,
    /// GCC did not run, or was stopped.
    Failed,
};

/// One run of GCC and what it left. Immutable once made.
struct Compilation {
    Build build;
    std::optional<Toolchain> toolchain;
    Outcome outcome = Outcome::Failed;
    /// What went wrong, in a sentence.
    QString failure;
    /// What would make the next run faster.
    QString advice;
    QString commandLine;
    QString compilerOutput;
    std::vector<Diagnostic> diagnostics;

    Assembly assembly;
    DumpFolder dumps;
    Catalog catalog;
    /// Logs are read from here on demand.
    std::unique_ptr<QTemporaryDir> workFolder;

    [[nodiscard]] bool hasDumps() const { return outcome == Outcome::Compiled || outcome == Outcome::Crashed; }
    /// Whether this run has all there is to know about a function.
    [[nodiscard]] bool covers(FunctionId id) const { return !catalog[id].record || catalog[id].record->captured; }
};

using CompilationPtr = std::shared_ptr<const Compilation>;

/// Runs GCC and indexes its dumps. It waits, so the window calls it from a job.
CompilationPtr compile(const Build& build, const Wanted& wanted, const QString& cacheFolder,
                       const std::stop_token& stop);

} // namespace gimlet
