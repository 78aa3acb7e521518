#include "toolchain/Stamp.h"

#include <QCryptographicHash>
#include <QFile>

#include <sys/stat.h>

namespace gimlet {

QByteArray fileStamp(const QString& path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return "absent";
    if (S_ISDIR(status.st_mode))
        return "folder";
    QByteArray stamp;
    for (const qint64 part :
         {qint64(status.st_ino), qint64(status.st_size), qint64(status.st_ctim.tv_sec), qint64(status.st_ctim.tv_nsec)})
        stamp += QByteArray::number(part) + ':';
    return stamp;
}

QString digest(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(24));
}

} // namespace gimlet
