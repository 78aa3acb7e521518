#include "process/Watchdog.h"

#include "process/Sentences.h"
#include "process/Usage.h"

#include <QFileInfo>

namespace gimlet {
namespace {

constexpr qsizetype outputLimit = qsizetype{64} << 20;
constexpr int measuringIntervalMs = 200;

double secondsOf(std::chrono::milliseconds time)
{
    return std::chrono::duration<double>(time).count();
}

} // namespace

Watchdog::Watchdog(const Command& command, pid_t child)
    : m_command(command), m_name(QFileInfo(command.program).fileName()), m_child(child)
{
    m_sinceStart.start();
    m_sinceActive = m_sinceMeasured = m_sinceStart;
}

std::optional<Watchdog::Breach> Watchdog::check(qsizetype printedBytes)
{
    const std::chrono::milliseconds time = m_command.limits.time;
    if (printedBytes > outputLimit)
        return Breach{
            Ending::TooMuchOutput,
            Sentences::tr("%1 was stopped after printing more than %2 MB.").arg(m_name).arg(outputLimit >> 20)};
    if (m_sinceStart.hasExpired(time.count()))
        return Breach{Ending::TimedOut,
                      Sentences::tr("%1 was stopped after %2 s without finishing.").arg(m_name).arg(secondsOf(time))};
    return m_sinceMeasured.hasExpired(measuringIntervalMs) ? measure() : std::nullopt;
}

std::optional<Watchdog::Breach> Watchdog::measure()
{
    m_sinceMeasured.restart();
    const Limits& limits = m_command.limits;
    const Usage usage = usageOf(m_child);
    if (std::exchange(m_processorTicks, usage.processorTicks) != usage.processorTicks || usage.isAwake)
        m_sinceActive.restart();

    if (limits.idleTime && m_sinceActive.hasExpired(limits.idleTime->count()))
        return Breach{Ending::TimedOut, Sentences::tr("%1 was stopped because it had done nothing for %2 s.")
                                            .arg(m_name)
                                            .arg(secondsOf(*limits.idleTime))};
    if (usage.residentBytes > limits.memoryBytes)
        return Breach{Ending::TooMuchMemory, Sentences::tr("%1 was stopped because it took more than %2 MB of memory.")
                                                 .arg(m_name)
                                                 .arg(limits.memoryBytes >> 20)};
    if (!m_command.outputFolder.isEmpty() && bytesIn(m_command.outputFolder) > limits.writtenBytes)
        return Breach{
            Ending::TooMuchOutput,
            Sentences::tr("%1 was stopped after writing more than %2 MB.").arg(m_name).arg(limits.writtenBytes >> 20)};
    return std::nullopt;
}

} // namespace gimlet
