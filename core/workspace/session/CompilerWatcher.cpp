#include "session/CompilerWatcher.h"

#include <QFileInfo>

namespace gimlet {

CompilerWatcher::CompilerWatcher()
{
    m_poll.setInterval(std::chrono::milliseconds(250));
    connect(&m_poll, &QTimer::timeout, this, &CompilerWatcher::look);
}

void CompilerWatcher::watch(const std::optional<Toolchain>& toolchain)
{
    m_toolchain = toolchain;
    toolchain && toolchain->isBuildFolder() ? m_poll.start() : m_poll.stop();
}

void CompilerWatcher::look()
{
    const QString stamp = stampOfCompilers(m_toolchain->compilerProper);
    const bool isAtRest = std::exchange(m_seen, stamp) == stamp;
    // A linker makes its file executable last.
    if (isAtRest && stamp != m_toolchain->compilerProperStamp &&
        QFileInfo(m_toolchain->compilerProper).isExecutable()) {
        m_toolchain->compilerProperStamp = stamp;
        Q_EMIT rebuilt();
    }
}

} // namespace gimlet
