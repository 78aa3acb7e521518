#pragma once

#include "toolchain/Toolchain.h"

namespace gimlet {

/// How a toolchain's programs are started on this machine.
struct Launcher {
    /// The path of qemu-user; empty for programs that run by themselves.
    QString emulator;
    /// The folder that holds the target's `lib`.
    QString systemRoot;

    [[nodiscard]] bool emulates() const { return !emulator.isEmpty(); }
    /// With a `socket`, which must be an absolute path, the emulator waits there for gdb.
    [[nodiscard]] Command command(const QString& program, const QStringList& arguments,
                                  const QString& socket = {}) const;
};

/// The failure names the package that is missing.
Result<Launcher> findLauncher(const Toolchain& toolchain, const std::stop_token& stop);

/// The path of a gdb that knows the launcher's target. The failure names the package that is missing.
Result<QString> findGdb(const Launcher& launcher);

/// A program that was built with `--coverage` or `-pg` would overwrite the profiles of the user's own build.
void keepProfilesIn(const QString& folder, Command& command);

} // namespace gimlet
