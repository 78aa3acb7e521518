#pragma once

#include "lessons/Lesson.h"

namespace gimlet {

// What a lesson asks of the machine, and of the user's trust.

/// The compilers and flags that could run a program or write a file, as the user would type them.
QStringList needsConsent(const Lesson& lesson);

/// Without those that only name outputs.
QStringList flagsOf(const Scene& scene);

/// The failure names the package to install.
Result<QString> compilerOf(const Scene& scene);

/// That this is not the GCC which the lesson describes; empty if it is.
QString describeMismatch(const Lesson& lesson, const Scene& scene, const Toolchain& toolchain);

} // namespace gimlet
