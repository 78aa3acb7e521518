#pragma once

#include <QByteArray>
#include <QMap>
#include <QProcessEnvironment>
#include <QString>
#include <QStringList>

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>

namespace gimlet {

/// Four gigabytes, or a third of the machine's memory if that is less: two compiles run side by side.
qint64 usualMemoryLimit();

/// What a child, with all that it starts, may take before it is stopped. docs/limits.md states them.
struct Limits {
    std::chrono::milliseconds time = std::chrono::minutes(5);
    /// For a program that has no reason to wait.
    std::optional<std::chrono::milliseconds> idleTime;
    qint64 memoryBytes = usualMemoryLimit();
    /// In the command's `outputFolder`.
    qint64 writtenBytes = qint64{4} << 30;
};

struct Command {
    QString program;
    QStringList arguments;
    QString workingFolder;
    /// Set on top of Gimlet's own environment. A null value removes a variable.
    QMap<QString, QString> environment;
    QByteArray input;
    Limits limits;
    QString outputFolder;
    /// Nobody is waiting for it yet, so it yields the processor to whatever they are waiting for.
    bool inBackground = false;
};

enum class Ending { Exited, NotStarted, Crashed, TimedOut, TooMuchOutput, TooMuchMemory, Cancelled };

struct ProcessResult {
    Ending ending = Ending::NotStarted;
    int exitCode = 0;
    QByteArray output;
    QByteArray errors;
    /// How the child ended, as a sentence for the user.
    QString sentence;

    [[nodiscard]] bool succeeded() const { return ending == Ending::Exited && exitCode == 0; }
    /// The first of its messages that speaks of an error, or else `sentence`.
    [[nodiscard]] QString firstError() const;
};

/// Runs a child without a shell and waits for it. A stop or a limit kills the child and all that it started.
/// `meanwhile` is called again and again while the child runs, and returns whether it found work to do.
ProcessResult runProcess(const Command& command, const std::stop_token& stop = {},
                         const std::function<bool()>& meanwhile = {});

/// Gimlet's own, with the command's on top.
QProcessEnvironment environmentOf(const Command& command);

/// Where the programs and libraries that ship with Gimlet are.
QString helperFolder();

} // namespace gimlet
