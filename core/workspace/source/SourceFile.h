#pragma once

#include "process/Files.h"

#include <QByteArray>

#include <optional>
#include <string>

namespace gimlet {

constexpr qint64 sourceSizeLimit = qint64{64} << 20;

Result<QByteArray> readSourceFile(const QString& path);

/// As `replaceFile`, but it refuses a path that is one of `inputs`, under whatever name.
std::optional<Failure> writeOutputFile(const QString& path, const QByteArray& bytes, const QStringList& inputs);

/// A file's bytes as GCC counts them: without a byte-order mark, and with `\n` for each line end.
std::string normalizedText(const QByteArray& bytes);

/// `text` with the byte-order mark and the line ends of `original`. A line that was not edited keeps its bytes.
QByteArray encodedLike(const std::string& text, const QByteArray& original);

} // namespace gimlet
