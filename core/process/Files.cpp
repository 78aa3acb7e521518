#include "process/Files.h"

#include "process/Sentences.h"

#include <QFileInfo>
#include <QSaveFile>

namespace gimlet {

std::optional<QByteArray> contentsOf(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? std::optional(file.readAll()) : std::nullopt;
}

std::optional<Failure> replaceFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Left to `commit`, a failure to write the last bytes would go unnoticed.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    return Failure{Sentences::tr("%1 could not be saved: %2.").arg(path, file.errorString())};
}

} // namespace gimlet
