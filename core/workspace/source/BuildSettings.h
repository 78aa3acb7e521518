#pragma once

#include "process/Result.h"
#include "toolchain/Toolchain.h"

#include <QStringList>

namespace gimlet {

/// The compiler and flags as the toolbar holds them.
struct BuildSettings {
    QString compiler = defaultCompiler();
    /// One of `levels()`, or empty for none.
    QString level = QStringLiteral("-O2");
    /// As typed.
    QString moreFlags;

    bool operator==(const BuildSettings&) const = default;

    static QStringList levels();

    /// Takes the flags of a command line, moving the last `-O` into `level` if it is one of `levels()`.
    void setFlags(QStringList flags);
    /// Also takes any `-O` out of the typed flags, which would override it.
    void setLevel(const QString& chosen);

    /// The syntax is a flag like any other, since it changes how inline assembly is read.
    void setIntelSyntax(bool intel);
    [[nodiscard]] bool usesIntelSyntax() const;

    [[nodiscard]] Result<QStringList> flags() const;
    /// The `-O` flag that GCC will obey.
    [[nodiscard]] QString effectiveLevel() const;
};

} // namespace gimlet
