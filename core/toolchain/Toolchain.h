#pragma once

#include "process/Process.h"
#include "process/Result.h"

#include <string_view>

namespace gimlet {

/// One installed GCC.
struct Toolchain {
    QString driver;
    QString version;
    /// Such as `x86_64-linux-gnu`.
    QString target;
    /// Where its plugin headers would be.
    QString pluginFolder;
    /// Changes whenever the compiler is replaced or rebuilt.
    QString fingerprint;

    [[nodiscard]] QString machine() const { return target.section(u'-', 0, 0); }
    [[nodiscard]] bool isX86() const;
    [[nodiscard]] std::string_view commentMarker() const;
    /// `GCC 12.2 · x86-64`
    [[nodiscard]] QString displayName() const;

    /// The driver with these arguments, set to speak English.
    [[nodiscard]] Command command(QStringList arguments) const;
};

/// `name` is a program on PATH or a path. What the compiler says about itself is kept in `cacheFolder`.
Result<Toolchain> findToolchain(const QString& name, const QString& cacheFolder, const std::stop_token& stop);

/// The names of the GCC drivers on PATH, `gcc` first.
QStringList installedCompilers();

} // namespace gimlet
