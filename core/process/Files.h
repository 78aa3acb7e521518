#pragma once

#include "process/Result.h"

#include <QByteArray>

#include <optional>

namespace gimlet {

/// Absent if it cannot be read, or is a folder, a device or a pipe.
std::optional<QByteArray> contentsOf(const QString& path);

/// In one step, so that a failure leaves the old file whole.
std::optional<Failure> replaceFile(const QString& path, const QByteArray& bytes);

} // namespace gimlet
