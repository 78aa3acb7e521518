#include "source/Draft.h"

#include "process/Files.h"
#include "process/Sentences.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int draftVersion = 1;

} // namespace

DraftFile::DraftFile(const QString& path) : m_path(path), m_lock(path + ".lock"_L1)
{
    // A lock is then stale only if its process is gone, however old it is.
    m_lock.setStaleLockTime(0);
}

Result<Draft> DraftFile::read() const
{
    const QJsonObject json = QJsonDocument::fromJson(contentsOf(m_path).value_or(QByteArray())).object();
    if (json["version"_L1] != draftVersion || !json["text"_L1].isString())
        return Failure{Sentences::tr("%1 may hold unsaved edits, but this Gimlet cannot read it.").arg(m_path)};
    return Draft{json["name"_L1].toString(), json["origin"_L1].toString(), json["base"_L1].toString(),
                 json["text"_L1].toString()};
}

std::optional<Failure> DraftFile::write(const Draft& draft)
{
    const QString folder = QFileInfo(m_path).path();
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    claim();
    return replaceFile(m_path, QJsonDocument({{u"version"_s, draftVersion},
                                              {u"name"_s, draft.name},
                                              {u"origin"_s, draft.origin},
                                              {u"base"_s, draft.baseDigest},
                                              {u"text"_s, draft.text}})
                                   .toJson());
}

void DraftFile::remove() const
{
    QFile::remove(m_path);
}

QDateTime DraftFile::time() const
{
    return QFileInfo(m_path).lastModified();
}

std::vector<std::shared_ptr<DraftFile>> claimAbandonedDrafts(const QString& folder)
{
    std::vector<std::shared_ptr<DraftFile>> files;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time)) {
        if (auto file = std::make_shared<DraftFile>(entry.filePath()); file->claim() && QFile::exists(entry.filePath()))
            files.push_back(std::move(file));
    }
    // Claiming and letting go removes the lock of a Gimlet that was killed after it had saved.
    for (const QFileInfo& lock : QDir(folder).entryInfoList({u"*.json.lock"_s}, QDir::Files))
        DraftFile(lock.dir().filePath(lock.completeBaseName())).claim();
    return files;
}

} // namespace gimlet
