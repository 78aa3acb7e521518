#include "process/Process.h"

#include "process/Lifeline.h"
#include "process/Sentences.h"
#include "process/Watchdog.h"

#include <QCoreApplication>

#include <QDir>
#include <QFileInfo>
#include <QProcess>

#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

namespace gimlet {
namespace {

constexpr int outputCheckIntervalMs = 100;
constexpr int shortestWaitMs = 3;
constexpr int longestIdleWaitMs = 20;
constexpr int backgroundNiceness = 15;

void await(QProcess& child, const Command& command, const std::stop_token& stop, const std::function<bool()>& meanwhile,
           ProcessResult& result)
{
    const auto id = static_cast<pid_t>(child.processId());
    const auto killGroup = [id] { ::kill(-id, SIGKILL); };
    const std::stop_callback onStop(stop, killGroup);
    Watchdog watchdog(command, id);
    child.write(command.input);
    child.closeWriteChannel();

    std::optional<Watchdog::Breach> breach;
    int waitMs = shortestWaitMs;
    while (child.state() != QProcess::NotRunning) {
        const bool isBusy = meanwhile && meanwhile();
        waitMs = !meanwhile ? outputCheckIntervalMs : isBusy ? shortestWaitMs : std::min(waitMs + 1, longestIdleWaitMs);
        child.waitForFinished(waitMs);
        result.output += child.readAllStandardOutput();
        result.errors += child.readAllStandardError();
        if (child.state() != QProcess::NotRunning && !breach)
            breach = watchdog.check(result.output.size() + result.errors.size());
        if (breach)
            killGroup();
    }
    const QString name = QFileInfo(command.program).fileName();
    result.exitCode = child.exitCode();
    const auto endAs = [&result](Ending ending, const QString& sentence) {
        result.ending = ending;
        result.sentence = sentence;
    };
    if (stop.stop_requested())
        endAs(Ending::Cancelled, Sentences::tr("%1 was cancelled.").arg(name));
    else if (breach)
        endAs(breach->ending, breach->sentence);
    else if (child.exitStatus() == QProcess::CrashExit)
        endAs(Ending::Crashed, Sentences::tr("%1 crashed or was killed.").arg(name));
    else
        endAs(Ending::Exited, Sentences::tr("%1 ended with status %2.").arg(name).arg(result.exitCode));
}

} // namespace

QProcessEnvironment environmentOf(const Command& command)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : command.environment.asKeyValueRange())
        value.isNull() ? environment.remove(name) : environment.insert(name, value);
    return environment;
}

qint64 usualMemoryLimit()
{
    return std::min(qint64{4} << 30, qint64(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE) / 3);
}

QString ProcessResult::firstError() const
{
    const QStringList lines = QString::fromUtf8(errors).split(u'\n');
    const QString error = lines.filter(u"error", Qt::CaseInsensitive).value(0, sentence);
    // This only says that the linker failed. The linker has just said why, without calling it an error.
    return error.startsWith(u"collect2: error: ld returned") ? lines.value(lines.indexOf(error) - 1, error) : error;
}

ProcessResult runProcess(const Command& command, const std::stop_token& stop, const std::function<bool()>& meanwhile)
{
    const Lifeline lifeline;
    QProcess child;
    child.setProcessEnvironment(environmentOf(command));
    child.setWorkingDirectory(command.workingFolder);
    // A group of its own lets one signal reach the driver and the compiler proper.
    child.setChildProcessModifier([&lifeline, inBackground = command.inBackground] {
        if (inBackground)
            ::setpriority(PRIO_PROCESS, 0, backgroundNiceness);
        ::setpgid(0, 0);
        lifeline.tieChild();
    });

    ProcessResult result;
    child.start(command.program, command.arguments);
    if (child.waitForStarted(-1))
        await(child, command, stop, meanwhile, result);
    else
        result.sentence = Sentences::tr("%1 could not be started: %2.").arg(command.program, child.errorString());
    return result;
}

QString helperFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + QStringLiteral("/../lib/gimlet"));
}

} // namespace gimlet
