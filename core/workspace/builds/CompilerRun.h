#pragma once

#include "ir/Assembly.h"
#include "ir/Diagnostic.h"
#include "toolchain/Invocation.h"

namespace gimlet {

enum class Outcome {
    Compiled,
    /// GCC reported errors.
    Rejected,
    /// GCC died. What it dumped until then can be read.
    Crashed,
    /// GCC did not run, or was stopped.
    Failed,
};

/// What any run of GCC leaves, dumps aside.
struct CompilerRun {
    Outcome outcome = Outcome::Failed;
    /// What went wrong, in a sentence.
    QString failure;
    QString compilerOutput;
    std::vector<Diagnostic> diagnostics;
    /// Never null.
    std::shared_ptr<const Assembly> assembly = std::make_shared<const Assembly>();
    /// Absent if they are not known, and the run then never counts as current.
    std::optional<Dependencies> dependencies;

    [[nodiscard]] bool isCurrent() const { return dependencies && dependencies->areUnchanged(); }
};

CompilerRun runCompiler(const Toolchain& toolchain, const Invocation& invocation, const std::stop_token& stop,
                        const std::function<bool()>& meanwhile = {});

/// The user's own command, with no dump, plugin or precompiled header.
CompilerRun compilePlainly(const Toolchain& toolchain, const CompileInput& input, const std::stop_token& stop);

} // namespace gimlet
