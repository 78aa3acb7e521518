#pragma once

#include "process/Process.h"

#include <QElapsedTimer>

#include <optional>
#include <sys/types.h>

namespace gimlet {

/// Holds a running child, and all that it starts, to the limits of its command.
class Watchdog {
public:
    Watchdog(const Command& command, pid_t child);

    struct Breach {
        Ending ending = Ending::TimedOut;
        QString sentence;
    };

    /// It is cheap to call often: the system is asked only a few times a second.
    std::optional<Breach> check(qsizetype printedBytes);

private:
    std::optional<Breach> measure();

    const Command& m_command;
    QString m_name;
    pid_t m_child;
    qint64 m_processorTicks = 0;
    QElapsedTimer m_sinceStart;
    QElapsedTimer m_sinceMeasured;
    QElapsedTimer m_sinceActive;
};

} // namespace gimlet
