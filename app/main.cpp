#include "app/Commands.h"
#include "app/Interrupts.h"
#include "app/Memory.h"
#include "app/WindowProgram.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    using namespace gimlet;

    returnFreedMemoryPromptly();
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    const Result<Options> options = parseOptions(arguments);
    if (!options) {
        printError(QCoreApplication::translate("main", "%1 See gimlet --help.").arg(options.failure().message));
        return int(ExitStatus::WrongCall);
    }
    if (!options->information.isEmpty()) {
        printOutput(options->information);
        return int(ExitStatus::Done);
    }

    std::stop_source stop;
    const Interrupts interrupts([&stop] { stop.request_stop(); });
    // Qt would take some of GCC's flags for its own.
    argc = 1;
    if (options->command.isEmpty())
        return int(runWindow(*options, argc, argv, stop.get_token()));
    const QCoreApplication application(argc, argv);
    return int(runCommand(*options, stop.get_token()));
}
