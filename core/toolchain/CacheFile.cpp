#include "toolchain/CacheFile.h"

#include "process/Files.h"
#include "process/Sentences.h"
#include "process/WorkFolder.h"
#include "toolchain/Stamp.h"

#include <unistd.h>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr auto sealEnding = ".seal"_L1;

} // namespace

bool isSealed(const QString& path)
{
    return QFileInfo(path).isFile() && contentsOf(path + sealEnding) == fileStamp(path);
}

std::optional<Failure> makeSealed(const QString& path, const QString& cacheFolder, const FileMaker& make)
{
    QDir().mkpath(QFileInfo(path).path());
    const Result<WorkFolderPtr> folder = WorkFolder::make(cacheFolder);
    if (!folder)
        return folder.failure();
    QFile aside((*folder)->filePath(QFileInfo(path).fileName()));
    if (std::optional<Failure> failure = make(aside.fileName()))
        return failure;
    // After a power cut, the seal must not be on the disk without the bytes.
    if (!aside.open(QIODevice::ReadOnly) || ::fdatasync(aside.handle()) != 0 ||
        ::rename(QFile::encodeName(aside.fileName()).constData(), QFile::encodeName(path).constData()) != 0)
        return Failure{Sentences::tr("%1 could not be saved: %2.").arg(path, qt_error_string(errno))};
    return replaceFile(path + sealEnding, fileStamp(path));
}

std::optional<Failure> writeSealed(const QString& path, const QString& cacheFolder, const QByteArray& bytes)
{
    return makeSealed(path, cacheFolder, [&](const QString& aside) { return replaceFile(aside, bytes); });
}

std::optional<QByteArray> readSealed(const QString& path)
{
    return isSealed(path) ? contentsOf(path) : std::nullopt;
}

} // namespace gimlet
