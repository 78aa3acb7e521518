#pragma once

#include "process/Result.h"
#include "toolchain/Trust.h"

#include <optional>

namespace gimlet {

/// How a project's `compile_commands.json`, or a saved exploration, compiles one file.
struct Project {
    QString database;
    QString folder;
    /// As the command has it, since `__FILE__` repeats it.
    QString path;
    /// Gimlet's own name for it, if it is one that Gimlet has found.
    QString compiler;
    bool knowsCompiler = false;
    VettedFlags flags;

    /// Sets `compiler` and `knowsCompiler` from a program's name or path. It runs nothing.
    void nameCompiler(const QString& written);
    /// What the user has to agree to before it is run: an unknown compiler, and doubtful flags.
    [[nodiscard]] QStringList needsConsent() const
    {
        return knowsCompiler ? flags.doubtful : QStringList{compiler} + flags.doubtful;
    }
    /// With the default compiler in place of an unknown one, and only the harmless flags.
    [[nodiscard]] Project withoutConsent() const;
};

/// The entry for `source` in `database` or, if that is empty, in the nearest one that has it: beside the file or above
/// it, or in a `build` folder there. Absent if none was named and none has it. It runs nothing.
Result<std::optional<Project>> findProject(const QString& source, const QString& database = {});

} // namespace gimlet
