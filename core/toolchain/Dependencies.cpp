#include "toolchain/Dependencies.h"

#include "toolchain/CacheFile.h"
#include "toolchain/Stamp.h"

#include <QDataStream>
#include <QFileInfo>

#include <sys/stat.h>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

bool hasChangedSince(const QString& path, timespec start)
{
    struct stat status = {};
    return ::stat(QFile::encodeName(path).constData(), &status) == 0 && !S_ISDIR(status.st_mode) &&
           std::pair(status.st_ctim.tv_sec, status.st_ctim.tv_nsec) >= std::pair(start.tv_sec, start.tv_nsec);
}

} // namespace

timespec Dependencies::now()
{
    timespec time = {};
    ::clock_gettime(CLOCK_REALTIME_COARSE, &time);
    return time;
}

std::optional<Dependencies> Dependencies::of(const QStringList& paths, timespec start)
{
    Dependencies result;
    for (const QString& path : paths) {
        if (result.m_stamps.contains(path))
            continue;
        result.m_stamps[path] = fileStamp(path);
        if (hasChangedSince(path, start))
            return std::nullopt;
    }
    return result;
}

std::optional<Dependencies> Dependencies::load(const QString& file)
{
    Dependencies result;
    QDataStream stream(readSealed(file).value_or(QByteArray()));
    stream >> result.m_stamps;
    return stream.status() == QDataStream::Ok && !result.m_stamps.isEmpty() ? std::optional(result) : std::nullopt;
}

bool Dependencies::save(const QString& file, const QString& cacheFolder) const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << m_stamps;
    return !writeSealed(file, cacheFolder, bytes);
}

bool Dependencies::areUnchanged() const
{
    return std::all_of(m_stamps.keyValueBegin(), m_stamps.keyValueEnd(),
                       [](const auto& entry) { return fileStamp(entry.first) == entry.second; });
}

QStringList Dependencies::ownFiles() const
{
    QStringList files = m_stamps.keys();
    files.removeIf([](const QString& path) {
        return path.startsWith("/usr/"_L1) || path.endsWith(".gch"_L1) || !QFileInfo(path).isFile();
    });
    return files;
}

} // namespace gimlet
