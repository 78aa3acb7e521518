#include "commands/Commands.h"
#include "commands/Output.h"
#include "execution/Program.h"
#include "execution/RunningProgram.h"
#include "execution/Simulator.h"
#include "links/Wording.h"

#include <unistd.h>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// As a shell reports a signal.
constexpr int statusOfSignalZero = 128;

void passOn(const Child::Printed& printed)
{
    printOutput(printed.output);
    passOnErrors(printed.errors);
}

QString nameOf(Ending ending)
{
    static const QMap<Ending, QString> names{{Ending::Exited, u"exit"_s},
                                             {Ending::Crashed, u"signal"_s},
                                             {Ending::TimedOut, u"time_limit"_s},
                                             {Ending::TooMuchOutput, u"output_limit"_s},
                                             {Ending::TooMuchMemory, u"memory_limit"_s}};
    return names[ending];
}

ProcessResult runAsAsked(const Program& program, const Subject& subject, const RunLimits& limits,
                         const RunConsole& console)
{
    const Options& options = subject.options;
    if (program.image())
        return simulate(*program.image(), {options.programArguments, {}, limits}, console, subject.stop);
    // Someone who answers the program at a terminal has to see its questions at once.
    const bool isDialogue = !options.json && ::isatty(STDOUT_FILENO) != 0 && ::isatty(STDERR_FILENO) != 0;
    return runToEnd(program.command(options.programArguments), {Child::Input::Inherited, isDialogue}, limits, console,
                    subject.stop);
}

} // namespace

Result<Report> runProgramCommand(const Subject& subject)
{
    const Compilation& compilation = *subject.compilation;
    const Options& options = subject.options;
    if (!compilation.toolchain)
        return needsSource();
    const Result<ProgramPtr> program =
        Program::link(*compilation.toolchain, compilation.build.input, compilation.assembly, subject.stop);
    if (!program)
        return program.failure();

    RunLimits limits;
    if (options.secondsToRun)
        limits.time = std::chrono::milliseconds(qint64(*options.secondsToRun * 1000));
    Child::Printed all;
    const auto gather = [&all](const Child::Printed& printed) {
        all.output += printed.output;
        all.errors += printed.errors;
    };
    const RunConsole console = options.json ? RunConsole{gather} : RunConsole{passOn};
    const ProcessResult end = runAsAsked(**program, subject, limits, console);
    if (end.ending == Ending::NotStarted || end.ending == Ending::Cancelled)
        return Failure{end.sentence};
    if (!end.succeeded() && !options.json)
        printError(end.sentence);
    return Report{{{u"status"_s, end.exitCode + (end.ending == Ending::Exited ? 0 : statusOfSignalZero)},
                   {u"stdout"_s, QString::fromUtf8(all.output)},
                   {u"stderr"_s, QString::fromUtf8(all.errors)},
                   {u"ending"_s, nameOf(end.ending)},
                   {u"summary"_s, end.sentence}},
                  {}};
}

} // namespace gimlet
