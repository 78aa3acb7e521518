#include "execution/RunningProgram.h"
#include "process/Sentences.h"
#include "process/Usage.h"

#include <csignal>
#include <cstring>

using namespace std::chrono_literals;

namespace gimlet {
namespace {

constexpr auto measuringInterval = 20ms;

} // namespace

QString describeSignal(int number)
{
    return Sentences::tr("%1 (signal %2)").arg(QString::fromLocal8Bit(::strsignal(number))).arg(number);
}

ProcessResult endOfExited(int status)
{
    return {Ending::Exited, status, {}, {}, Sentences::tr("The program ended with status %1.").arg(status)};
}

ProcessResult endOfCancelled()
{
    return {Ending::Cancelled, SIGKILL, {}, {}, Sentences::tr("The program was stopped.")};
}

bool OutputAllowance::pass(Child::Printed printed, const RunConsole& console)
{
    const qint64 size = printed.output.size() + printed.errors.size();
    const qint64 room = std::max<qint64>(m_allowedBytes - std::exchange(m_printedBytes, m_printedBytes + size), 0);
    printed.output.truncate(room);
    printed.errors.truncate(room - printed.output.size());
    if (size > 0 && room > 0 && console.printed)
        console.printed(printed);
    return size <= room;
}

ProcessResult OutputAllowance::ending() const
{
    const QString sentence = Sentences::tr("The program was stopped after printing %1 MB.");
    return {Ending::TooMuchOutput, SIGKILL, {}, {}, sentence.arg(m_allowedBytes >> 20)};
}

RunningProgram::RunningProgram(std::unique_ptr<Child> child, RunLimits limits, RunConsole console, std::stop_token stop)
    : m_child(std::move(child)), m_limits(limits), m_console(std::move(console)), m_stop(std::move(stop))
{
    restartClock();
}

void RunningProgram::restartClock()
{
    m_timeUsed = {};
    m_waitsForInput = false;
    m_sinceMeasured.start();
}

void RunningProgram::endWith(Ending ending, const QString& sentence)
{
    m_child->kill();
    if (!m_end)
        m_end = ProcessResult{ending, SIGKILL, {}, {}, sentence};
}

void RunningProgram::endForTime()
{
    endWith(Ending::TimedOut, Sentences::tr("The program was stopped after %1 s. It may be in an endless loop.")
                                  .arg(std::chrono::duration<double>(m_limits.time).count()));
}

bool RunningProgram::passOutput(std::chrono::milliseconds patience)
{
    const Child::Printed printed = m_child->receive(patience);
    if (!m_output.pass(printed, m_console))
        endWith(Ending::TooMuchOutput, m_output.ending().sentence);
    return !printed.output.isEmpty() || !printed.errors.isEmpty();
}

void RunningProgram::measure()
{
    const std::chrono::milliseconds passed(m_sinceMeasured.restart());
    if (std::exchange(m_waitsForInput, m_child->isReading()) != m_waitsForInput && m_console.waitsForInput)
        m_console.waitsForInput(m_waitsForInput);
    if (!m_waitsForInput)
        m_timeUsed += passed;
    // A limit on the address space would keep the sanitizers and qemu from starting.
    if (usageOf(m_child->id()).residentBytes > m_limits.memoryBytes)
        endWith(Ending::TooMuchMemory,
                Sentences::tr("The program was stopped because it took more than %1 MB of memory.")
                    .arg(m_limits.memoryBytes >> 20));
}

bool RunningProgram::attend(std::chrono::milliseconds patience)
{
    if (m_stop.stop_requested())
        endWith(Ending::Cancelled, endOfCancelled().sentence);
    if (m_end)
        return false;
    if (m_console.typed)
        m_child->send(m_console.typed());
    const bool printed = passOutput(patience);
    if (m_sinceMeasured.hasExpired(measuringInterval.count()))
        measure();
    if (const std::optional<Child::Exit> exit = m_child->exit()) {
        m_child->kill();
        while (!m_end && passOutput(0ms)) {
        }
        const QString crash = Sentences::tr("The program crashed: %1.");
        if (!m_end && exit->isSignal)
            m_end = ProcessResult{Ending::Crashed, exit->number, {}, {}, crash.arg(describeSignal(exit->number))};
        else if (!m_end)
            m_end = endOfExited(exit->number);
    }
    return printed;
}

ProcessResult RunningProgram::finish()
{
    while (!m_end) {
        attend(5ms);
        if (isOutOfTime())
            endForTime();
    }
    return *m_end;
}

ProcessResult runToEnd(const Command& command, Child::Setup setup, const RunLimits& limits, const RunConsole& console,
                       const std::stop_token& stop)
{
    Result<std::unique_ptr<Child>> child = Child::start(command, setup);
    return child ? RunningProgram(std::move(*child), limits, console, stop).finish()
                 : ProcessResult{.sentence = child.failure().message};
}

} // namespace gimlet
