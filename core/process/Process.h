#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>
#include <QStringList>

#include <chrono>
#include <stop_token>

namespace gimlet {

struct Command {
    QString program;
    QStringList arguments;
    QString workingFolder;
    /// Set on top of Gimlet's own environment.
    QMap<QString, QString> environment;
    QByteArray input;
    std::chrono::milliseconds timeLimit = std::chrono::minutes(10);
};

enum class Ending { Exited, NotStarted, Crashed, TimedOut, TooMuchOutput, Cancelled };

struct ProcessResult {
    Ending ending = Ending::NotStarted;
    int exitCode = 0;
    QByteArray output;
    QByteArray errors;
    /// How the child ended, as a sentence for the user.
    QString sentence;

    [[nodiscard]] bool succeeded() const { return ending == Ending::Exited && exitCode == 0; }
};

/// Runs a child without a shell and waits for it. A stop or a limit kills the child and all that it started.
ProcessResult runProcess(const Command& command, const std::stop_token& stop = {});

/// Where the programs and libraries that ship with Gimlet are.
QString helperFolder();

} // namespace gimlet
