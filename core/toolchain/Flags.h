#pragma once

#include "process/Result.h"
#include "syntax/SourceText.h"

#include <QStringList>

namespace gimlet {

/// Splits typed flags as a shell would split them into words, and expands nothing.
Result<QStringList> splitFlags(const QString& typed);

/// The text that `splitFlags` turns back into these words. It is also safe to paste into a shell.
QString joinFlags(const QStringList& flags);

/// Its next word is a value, whatever that looks like.
bool takesValue(const QString& flag);

/// Less those that only name outputs, so that nothing is written beside the user's files.
QStringList withoutOutputs(const QStringList& flags);

/// Names those of them whose files the user would miss. Empty if there are none.
QString describeFlagsLeftOut(QStringList flags);

/// As `withoutOutputs`. A flag with which GCC would make no assembly is refused by name.
Result<QStringList> flagsForCapture(const QStringList& flags);

/// What the last `-x` names; empty if there is none.
QString explicitLanguage(const QStringList& flags);

/// By the last `-x` among the flags, or else by the file's ending.
Language languageOf(const QString& path, const QStringList& flags);

/// What `g++` or `gfortran` would add when linking, and `gcc` does not.
QStringList runtimeLibraries(const QString& path, const QStringList& flags);

/// GCC would precompile a header that is given on its own, so it has to be told the language.
QStringList flagsForHeader(const QString& path, const QStringList& flags);

/// A path that GCC cannot take for a flag or a file of flags.
QString pathForCompiler(const QString& path);

} // namespace gimlet
