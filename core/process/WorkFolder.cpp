#include "process/WorkFolder.h"

#include "process/Sentences.h"

#include <QDirIterator>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr std::uintmax_t roomNeededInMemory = std::uintmax_t{2} << 30;
constexpr auto memoryPlace = "/dev/shm"_L1;
constexpr auto namePrefix = "gimlet-"_L1;
/// No folder without this in it is ever swept, whatever its name.
constexpr auto lockName = "/.gimlet-work-lock"_L1;

void sweep(const QFileInfo& folder)
{
    if (folder.ownerId() != ::geteuid())
        return;
    const int lock = ::open(QFile::encodeName(folder.filePath() + lockName).constData(), O_RDWR | O_CLOEXEC);
    if (lock < 0)
        return;
    if (::flock(lock, LOCK_EX | LOCK_NB) == 0)
        QDir(folder.filePath()).removeRecursively();
    ::close(lock);
}

} // namespace

WorkFolder::WorkFolder(const QString& parent) : m_folder(QDir(parent).absoluteFilePath(namePrefix + "XXXXXX"_L1)) {}

WorkFolder::~WorkFolder()
{
    m_folder.remove();
    m_folder.setAutoRemove(false);
    ::close(m_lock);
}

Result<WorkFolderPtr> WorkFolder::make(const QString& parent)
{
    const auto failure = [&](const QString& reason) {
        return Failure{Sentences::tr("No folder could be made in %1: %2.").arg(parent, reason)};
    };
    const std::shared_ptr<WorkFolder> folder(new WorkFolder(parent));
    if (!folder->m_folder.isValid())
        return failure(folder->m_folder.errorString());
    // The file gets its name only once it is locked, or another Gimlet could sweep the folder in between.
    const QByteArray name = QFile::encodeName(folder->path() + lockName);
    const QByteArray firstName = name + '~';
    folder->m_lock = ::open(firstName.constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (folder->m_lock < 0)
        return failure(qt_error_string(errno));
    if (::flock(folder->m_lock, LOCK_EX) == 0)
        ::rename(firstName.constData(), name.constData());
    return WorkFolderPtr(folder);
}

QString fastWorkPlace()
{
    std::error_code error;
    const bool hasRoom = qEnvironmentVariableIsEmpty("TMPDIR") && QFileInfo(memoryPlace).isWritable() &&
                         std::filesystem::space(memoryPlace.data(), error).available >= roomNeededInMemory && !error;
    return hasRoom ? memoryPlace : QDir::tempPath();
}

void sweepWorkFolders(const QString& otherPlace)
{
    for (const QString& place : {QDir::tempPath(), QString(memoryPlace), otherPlace}) {
        for (QDirIterator folders(place, {namePrefix + "??????"_L1}, QDir::Dirs | QDir::NoSymLinks); folders.hasNext();)
            sweep(folders.nextFileInfo());
    }
}

} // namespace gimlet
