#pragma once

#include "process/Child.h"

#include <QElapsedTimer>

namespace gimlet {

struct RunLimits {
    /// Waiting for input, or for the next step, does not count.
    std::chrono::milliseconds time = std::chrono::seconds(10);
    qint64 memoryBytes = qint64{1} << 30;
    qint64 outputBytes = qint64{64} << 20;
};

/// How a run and its user reach each other. All are called on the run's thread, and any may be empty.
struct RunConsole {
    std::function<void(const Child::Printed&)> printed;
    std::function<void(bool)> waitsForInput;
    /// What has been typed since the last call.
    std::function<QByteArray()> typed;
    /// Whether the user has asked for a pause since the last call.
    std::function<bool()> wantsPause;
};

/// How much more a program may print.
class OutputAllowance {
public:
    explicit OutputAllowance(qint64 bytes) : m_allowedBytes(bytes) {}

    /// Gives the console as much as is allowed, and returns whether that was all.
    bool pass(Child::Printed printed, const RunConsole& console);
    /// Of a program that has printed more.
    [[nodiscard]] ProcessResult ending() const;

private:
    qint64 m_allowedBytes;
    qint64 m_printedBytes = 0;
};

/// The user's program as a process, held to its limits.
class RunningProgram {
public:
    RunningProgram(std::unique_ptr<Child> child, RunLimits limits, RunConsole console, std::stop_token stop);

    [[nodiscard]] const Child& child() const { return *m_child; }

    /// Passes input and output on, and ends a program that is stopped or takes too much memory or output. What to do
    /// about the time is left to the caller. Returns whether anything was printed.
    bool attend(std::chrono::milliseconds patience);
    /// Absent while it runs. The result holds no output.
    [[nodiscard]] const std::optional<ProcessResult>& end() const { return m_end; }
    /// Attends to it until it ends or its time is up.
    ProcessResult finish();
    void endWith(Ending ending, const QString& sentence);

    /// Gives it its whole time again.
    void restartClock();
    [[nodiscard]] bool isOutOfTime() const { return m_timeUsed > m_limits.time; }
    [[nodiscard]] bool waitsForInput() const { return m_waitsForInput; }
    [[nodiscard]] bool wantsPause() const { return m_console.wantsPause && m_console.wantsPause(); }
    void endForTime();

private:
    bool passOutput(std::chrono::milliseconds patience);
    void measure();

    std::unique_ptr<Child> m_child;
    RunLimits m_limits;
    RunConsole m_console;
    std::stop_token m_stop;
    QElapsedTimer m_sinceMeasured;
    std::chrono::milliseconds m_timeUsed{0};
    OutputAllowance m_output{m_limits.outputBytes};
    bool m_waitsForInput = false;
    std::optional<ProcessResult> m_end;
};

/// Runs a program from start to end, with no debugger.
ProcessResult runToEnd(const Command& command, Child::Setup setup, const RunLimits& limits, const RunConsole& console,
                       const std::stop_token& stop);

ProcessResult endOfExited(int status);
ProcessResult endOfCancelled();

/// `Segmentation fault (signal 11)`
QString describeSignal(int number);

} // namespace gimlet
