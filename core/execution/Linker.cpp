#include "execution/Linker.h"

#include "process/Files.h"
#include "process/Sentences.h"
#include "toolchain/Flags.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace gimlet {

namespace {

/// The linker's messages do not say `error`, and the driver's, which do, say nothing else.
QString firstComplaint(const ProcessResult& result)
{
    for (const QString& line : QString::fromUtf8(result.errors).split(u'\n')) {
        if (const qsizetype at = line.indexOf("undefined reference"_L1); at >= 0)
            return line.mid(at);
        if (line.contains("error"_L1, Qt::CaseInsensitive) || line.contains("cannot find"_L1))
            return line;
    }
    return result.sentence;
}

} // namespace

std::optional<Failure> linkProgram(const Toolchain& toolchain, const CompileInput& input, const QByteArray& assembly,
                                   const QString& program, const std::stop_token& stop)
{
    if (toolchain.isMrmr16())
        return replaceFile(program, assembly);
    // The user's libraries have to come after the code that needs them.
    QStringList arguments{u"-xassembler"_s, u"-"_s, u"-xnone"_s, u"-o"_s, program};
    arguments += *flagsForCapture(input.flags);
    arguments += runtimeLibraries(input.path, input.flags);
    Command command = toolchain.command(arguments << u"-lm"_s);
    command.workingFolder = input.folder;
    command.environment[u"TMPDIR"_s] = QFileInfo(program).path();
    command.input = assembly;
    const ProcessResult result = runProcess(command, stop);
    if (result.errors.contains("undefined reference to `main'"))
        return Failure{
            Sentences::tr("It has no function main. Add one, or name the object files of the rest among the flags.")};
    return result.succeeded() ? std::nullopt : std::optional(Failure{firstComplaint(result)});
}

} // namespace gimlet
