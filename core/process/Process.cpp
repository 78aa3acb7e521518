#include "process/Process.h"
#include "process/Sentences.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QProcess>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace gimlet {
namespace {

constexpr qsizetype outputLimit = qsizetype{64} << 20;
constexpr int outputCheckIntervalMs = 100;
constexpr int shortestWaitMs = 3;
constexpr int longestIdleWaitMs = 20;
constexpr int backgroundNiceness = 15;

QString describe(const ProcessResult& result, const Command& command, const QString& systemError)
{
    const QString name = QFileInfo(command.program).fileName();
    switch (result.ending) {
    case Ending::Exited:
        return Sentences::tr("%1 ended with status %2.").arg(name).arg(result.exitCode);
    case Ending::NotStarted:
        return Sentences::tr("%1 could not be started: %2.").arg(command.program, systemError);
    case Ending::Crashed:
        return Sentences::tr("%1 crashed or was killed.").arg(name);
    case Ending::TimedOut:
        return Sentences::tr("%1 was stopped after %2 s without finishing.")
            .arg(name)
            .arg(std::chrono::duration<double>(command.timeLimit).count());
    case Ending::TooMuchOutput:
        return Sentences::tr("%1 was stopped after printing more than %2 MB.").arg(name).arg(outputLimit >> 20);
    case Ending::TooMuchMemory:
        return Sentences::tr("%1 was stopped because it took too much memory.").arg(name);
    case Ending::Cancelled:
        break;
    }
    return Sentences::tr("%1 was cancelled.").arg(name);
}

Ending await(QProcess& child, const Command& command, const std::stop_token& stop,
             const std::function<bool()>& meanwhile, ProcessResult& result)
{
    const auto killGroup = [group = static_cast<pid_t>(child.processId())] { ::kill(-group, SIGKILL); };
    const std::stop_callback onStop(stop, killGroup);
    const QDeadlineTimer deadline(command.timeLimit);
    child.write(command.input);
    child.closeWriteChannel();

    Ending ending = Ending::Exited;
    int waitMs = shortestWaitMs;
    while (child.state() != QProcess::NotRunning) {
        const bool isBusy = meanwhile && meanwhile();
        waitMs = !meanwhile ? outputCheckIntervalMs : isBusy ? shortestWaitMs : std::min(waitMs + 1, longestIdleWaitMs);
        child.waitForFinished(waitMs);
        result.output += child.readAllStandardOutput();
        result.errors += child.readAllStandardError();
        const bool flooded = result.output.size() + result.errors.size() > outputLimit;
        if (child.state() != QProcess::NotRunning && (flooded || deadline.hasExpired())) {
            ending = flooded ? Ending::TooMuchOutput : Ending::TimedOut;
            killGroup();
        }
    }
    if (stop.stop_requested())
        return Ending::Cancelled;
    return ending == Ending::Exited && child.exitStatus() == QProcess::CrashExit ? Ending::Crashed : ending;
}

} // namespace

QProcessEnvironment environmentOf(const Command& command)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : command.environment.asKeyValueRange())
        value.isNull() ? environment.remove(name) : environment.insert(name, value);
    return environment;
}

void tieToParent()
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGPIPE, SIG_DFL);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
}

ProcessResult runProcess(const Command& command, const std::stop_token& stop, const std::function<bool()>& meanwhile)
{
    QProcess child;
    child.setProcessEnvironment(environmentOf(command));
    child.setWorkingDirectory(command.workingFolder);
    // A group of its own lets one signal reach the driver and the compiler proper.
    child.setChildProcessModifier([inBackground = command.inBackground] {
        if (inBackground)
            ::setpriority(PRIO_PROCESS, 0, backgroundNiceness);
        ::setpgid(0, 0);
        tieToParent();
    });

    ProcessResult result;
    child.start(command.program, command.arguments);
    if (child.waitForStarted(-1)) {
        result.ending = await(child, command, stop, meanwhile, result);
        result.exitCode = child.exitCode();
    }
    result.sentence = describe(result, command, child.errorString());
    return result;
}

QString helperFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + QStringLiteral("/../lib/gimlet"));
}

} // namespace gimlet
