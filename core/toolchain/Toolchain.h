#pragma once

#include "process/Process.h"
#include "process/Result.h"
#include "syntax/SourceText.h"

#include <string_view>

namespace gimlet {

/// The name of the compiler for Gimlet's teaching machine.
constexpr QLatin1StringView mrmr16Name("mrmr16");

/// A compiler waits for nobody, so one that does nothing has hung.
inline Limits compilerLimits()
{
    return {.idleTime = std::chrono::seconds(20)};
}

/// One installed GCC.
struct Toolchain {
    QString driver;
    /// For a compiler that runs from its build folder: the `-B` that leads to its parts.
    QStringList ownArguments;
    QString version;
    /// Such as `x86_64-linux-gnu`.
    QString target;
    /// The machine that it runs on.
    QString host;
    /// Where its plugin headers would be.
    QString pluginFolder;
    /// Changes whenever the compiler is replaced or rebuilt.
    QString fingerprint;
    /// Gimlet's own front end, which compiles in place of the driver. The driver still assembles and links.
    QString frontEnd;
    /// The version with its maker's words: `12.2.0 (Debian 12.2.0-14)`.
    QString release;
    /// The path of `cc1`, and its `stampOfCompilers`.
    QString compilerProper;
    QString compilerProperStamp;

    [[nodiscard]] QString machine() const { return target.section(u'-', 0, 0); }
    [[nodiscard]] bool isX86() const;
    /// The teaching machine, which has a simulator in place of an assembler and a linker.
    [[nodiscard]] bool isMrmr16() const;
    [[nodiscard]] bool isBundled() const;
    [[nodiscard]] bool isBuildFolder() const { return !ownArguments.isEmpty(); }
    [[nodiscard]] std::string_view commentMarker() const;
    /// `GCC 12.2 · x86-64`
    [[nodiscard]] QString displayName() const;

    /// The driver with these arguments, set to speak English.
    [[nodiscard]] Command command(const QStringList& arguments) const;
    /// The same for the program that reads the source.
    [[nodiscard]] Command compileCommand(const QStringList& arguments) const;
    /// One of the programs that go with the driver, such as `objdump`.
    [[nodiscard]] Command toolCommand(const QString& tool, const QStringList& arguments,
                                      const std::stop_token& stop) const;
    /// Where the driver finds a library or a folder of its own. It repeats the name if it does not.
    [[nodiscard]] QString pathOf(const QString& name, const std::stop_token& stop) const;
};

/// `name` is one of `knownCompilers`, a program on PATH, a path, or a GCC build folder. What the compiler says
/// about itself is kept in `cacheFolder`.
Result<Toolchain> findToolchain(const QString& name, const QString& cacheFolder, const std::stop_token& stop);

/// As `findToolchain`, with the front end that the language needs. Those run on the default compiler's machine only.
Result<Toolchain> findToolchainFor(Language language, const QString& name, const QString& cacheFolder,
                                   const std::stop_token& stop);

/// Someone who works on GCC rebuilds the compiler proper, and the driver stays as it is.
QString stampOfCompilers(const QString& cc1);

/// `gcctiny` or `ghello`.
QString frontEndName(Language language);

/// `bundled` where Gimlet came with a GCC, and otherwise `gcc`.
QString defaultCompiler();

/// The names of the bundled GCC, of the drivers on PATH and of the one for mrmr16, the default first, and then
/// those of `added` that are new.
QStringList knownCompilers(const QStringList& added = {});

/// The GCC driver on PATH, of any language, that is the same file as `program`. Empty if there is none.
QString installedDriverFor(const QString& program);

} // namespace gimlet
