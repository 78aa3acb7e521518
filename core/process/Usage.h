#pragma once

#include <QString>

#include <sys/types.h>

namespace gimlet {

/// What a process and all that it has started are taking of the machine.
struct Usage {
    qint64 residentBytes = 0;
    qint64 processorTicks = 0;
    /// One of them runs, or waits only for the processor or the disk.
    bool isAwake = false;
};

Usage usageOf(pid_t process);

/// Of the files that are directly in it.
qint64 bytesIn(const QString& folder);

/// Empty once the process is gone.
QByteArray procFile(pid_t process, const QString& name);

} // namespace gimlet
