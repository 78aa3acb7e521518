#pragma once

#include "process/Result.h"

#include <QDir>
#include <QTemporaryDir>

#include <memory>

namespace gimlet {

class WorkFolder;
using WorkFolderPtr = std::shared_ptr<const WorkFolder>;

/// A temporary folder that goes with this object. It holds a lock for as long, by which `sweepWorkFolders` tells it
/// from one that a killed Gimlet has left.
class WorkFolder {
public:
    static Result<WorkFolderPtr> make(const QString& parent = QDir::tempPath());
    ~WorkFolder();
    WorkFolder(const WorkFolder&) = delete;
    WorkFolder& operator=(const WorkFolder&) = delete;

    [[nodiscard]] QString path() const { return m_folder.path(); }
    [[nodiscard]] QString filePath(const QString& name) const { return m_folder.filePath(name); }

private:
    explicit WorkFolder(const QString& parent);

    QTemporaryDir m_folder;
    int m_lock = -1;
};

/// A parent for runs so short that making two hundred files on a disk would show. It is in memory if there is room.
QString fastWorkPlace();

/// Deletes this user's work folders that no Gimlet holds, from the usual places and from `otherPlace`.
void sweepWorkFolders(const QString& otherPlace);

} // namespace gimlet
