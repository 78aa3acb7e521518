#pragma once

#include <QString>

namespace gimlet {

/// Differs once the file has been changed, replaced, made or removed.
QByteArray fileStamp(const QString& path);

/// A name for these bytes, fit for a file in the cache.
QString digest(const QByteArray& bytes);

} // namespace gimlet
