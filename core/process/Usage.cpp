#include "process/Usage.h"

#include "process/Files.h"

#include <QDirIterator>

#include <unistd.h>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// Fields of `stat`, counted from the one after the name.
enum StatField { State = 0, UserTicks = 11, ReapedSystemTicks = 14, ResidentPages = 21 };

} // namespace

QByteArray procFile(pid_t process, const QString& name)
{
    return contentsOf(u"/proc/%1/%2"_s.arg(process).arg(name)).value_or(QByteArray());
}

Usage usageOf(pid_t process)
{
    Usage usage;
    for (QList<pid_t> pending{process}; !pending.isEmpty();) {
        const pid_t id = pending.takeLast();
        const QByteArray status = procFile(id, u"stat"_s);
        const QByteArrayList fields = status.mid(status.lastIndexOf(')') + 2).split(' ');
        usage.isAwake |= fields.value(State) == "R" || fields.value(State) == "D";
        usage.residentBytes += fields.value(ResidentPages).toLongLong() * ::sysconf(_SC_PAGESIZE);
        for (int field = UserTicks; field <= ReapedSystemTicks; ++field)
            usage.processorTicks += fields.value(field).toLongLong();
        for (const QByteArray& child : procFile(id, u"task/%1/children"_s.arg(id)).split(' ')) {
            if (child.toInt() > 0)
                pending << child.toInt();
        }
    }
    return usage;
}

qint64 bytesIn(const QString& folder)
{
    qint64 bytes = 0;
    for (QDirIterator files(folder, QDir::Files | QDir::NoSymLinks); files.hasNext();)
        bytes += files.nextFileInfo().size();
    return bytes;
}

} // namespace gimlet
