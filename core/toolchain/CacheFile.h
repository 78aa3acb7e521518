#pragma once

#include "process/Result.h"

#include <functional>
#include <optional>

// Any number of Gimlets share one cache, and anything may happen to it in between. So a file is made aside and then
// renamed, and a seal beside it records its state. One whose seal does not fit counts as absent.

namespace gimlet {

bool isSealed(const QString& path);

using FileMaker = std::function<std::optional<Failure>(const QString& pathAside)>;

/// Replaces `path`, which is inside `cacheFolder`, with what `make` writes.
std::optional<Failure> makeSealed(const QString& path, const QString& cacheFolder, const FileMaker& make);
std::optional<Failure> writeSealed(const QString& path, const QString& cacheFolder, const QByteArray& bytes);

/// Absent unless it is sealed.
std::optional<QByteArray> readSealed(const QString& path);

} // namespace gimlet
