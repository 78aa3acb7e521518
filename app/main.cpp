#include "app/Interrupts.h"
#include "app/Memory.h"
#include "app/WindowProgram.h"
#include "commands/Commands.h"
#include "commands/ExplorationInput.h"
#include "commands/Output.h"
#include "preferences/Translations.h"
#include "process/WorkFolder.h"

#include <QGuiApplication>
#include <QThread>

#include <memory>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

ExitStatus runWithoutWindow(const Options& given, int& argc, char** argv, const std::stop_token& stop)
{
    std::unique_ptr<QCoreApplication> application;
    if (given.exporting.output.isEmpty()) {
        application = std::make_unique<QCoreApplication>(argc, argv);
    } else {
        // Pictures need fonts. They are the same with a display and without.
        paintWithoutDisplay();
        QGuiApplication::setDesktopSettingsAware(false);
        application = std::make_unique<QGuiApplication>(argc, argv);
    }
    // Scripts read what a command prints, so it is the same in every locale.
    const Translations plurals(QLocale::English);
    const Result<Options> options = withExploration(given, stop);
    const std::optional<Failure> failure = options ? checkCombination(*options) : options.failure();
    if (!failure)
        return runCommand(*options, stop);
    printError(failure->message);
    return options ? ExitStatus::WrongCall : ExitStatus::BadInput;
}

} // namespace
} // namespace gimlet

int main(int argc, char** argv)
{
    using namespace gimlet;

    returnFreedMemoryPromptly();
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    const Result<Options> options = parseOptions(arguments);
    if (!options) {
        printError(u"%1 See gimlet --help."_s.arg(options.failure().message));
        return int(ExitStatus::WrongCall);
    }
    if (!options->information.isEmpty()) {
        printOutput(options->information.toUtf8());
        return int(unlessOutputWasLost(ExitStatus::Done));
    }

    std::stop_source stop;
    const Interrupts interrupts([&stop] { stop.request_stop(); });
    // Qt takes the first thread that it meets for the main one, and that must not be the sweeper.
    QThread::currentThread();
    const std::jthread sweeper([cache = cacheFolder()] { sweepWorkFolders(cache); });
    // Qt would take some of GCC's flags for its own.
    argc = 1;
    if (options->command.isEmpty())
        return int(runWindow(*options, argc, argv, stop.get_token()));
    return int(unlessOutputWasLost(runWithoutWindow(*options, argc, argv, stop.get_token())));
}
