#include "builds/CompilerRun.h"

#include "dumps/AssemblyReader.h"
#include "dumps/DiagnosticReader.h"
#include "dumps/DumpFile.h"
#include "process/Sentences.h"
#include "process/WorkFolder.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int internalErrorStatus = 4;

QString firstError(const CompilerRun& run)
{
    const auto error = std::ranges::find(run.diagnostics, Severity::Error, &Diagnostic::severity);
    if (error == run.diagnostics.end())
        return run.compilerOutput.trimmed().section(u'\n', 0, 0);
    QString message = QString::fromStdString(error->message);
    if (!error->location)
        return message;
    return u"%1:%2: %3"_s.arg(QFileInfo(QString::fromStdString(error->location->file)).fileName(),
                              QString::number(error->location->line), message);
}

void judge(const ProcessResult& process, const Invocation& invocation, CompilerRun& result)
{
    result.compilerOutput = QString::fromUtf8(process.errors);
    result.diagnostics = readDiagnostics({process.errors.constData(), std::size_t(process.errors.size())});
    const bool died = process.ending == Ending::Crashed || process.exitCode == internalErrorStatus ||
                      process.errors.contains("signal terminated program") ||
                      process.errors.contains(": internal compiler error: ");
    const bool ranOutOfMemory =
        process.errors.contains("virtual memory exhausted: ") || process.errors.contains(": out of memory allocating ");
    const QString hint = Sentences::tr("A macro or a template may be expanding without end.");
    if (process.ending == Ending::TooMuchMemory) {
        result.failure = process.sentence + u' ' + hint;
    } else if (process.ending != Ending::Exited && process.ending != Ending::Crashed) {
        result.failure = process.sentence;
    } else if (ranOutOfMemory && !process.succeeded()) {
        result.failure = Sentences::tr("GCC ran out of memory.") + u' ' + hint;
    } else if (process.succeeded() && !invocation.readTheRightText()) {
        result.failure = Sentences::tr("This compiler cannot be given unsaved text. Save the file to compile it.");
    } else if (process.succeeded()) {
        result.outcome = Outcome::Compiled;
    } else {
        const QString reason = firstError(result).isEmpty() ? process.sentence : firstError(result);
        result.outcome = died ? Outcome::Crashed : Outcome::Rejected;
        result.failure = died ? Sentences::tr("GCC crashed: %1").arg(reason)
                              : Sentences::tr("GCC reported an error: %1").arg(reason);
    }
}

} // namespace

CompilerRun runCompiler(const Toolchain& toolchain, const Invocation& invocation, const std::stop_token& stop,
                        const std::function<bool()>& meanwhile)
{
    CompilerRun result;
    judge(runProcess(invocation.command(), stop, meanwhile), invocation, result);
    if (result.outcome == Outcome::Compiled)
        result.assembly = std::make_shared<const Assembly>(
            readAssembly(invocation.withUsersPaths(readWholeFile(invocation.outputFile().toStdString())),
                         toolchain.commentMarker()));
    if (result.outcome != Outcome::Failed)
        result.dependencies = invocation.dependencies();
    return result;
}

CompilerRun compilePlainly(const Toolchain& toolchain, const CompileInput& input, const std::stop_token& stop)
{
    const Result<WorkFolderPtr> folder = WorkFolder::make();
    Result<Invocation> invocation =
        folder ? Invocation::prepare(toolchain, input, (*folder)->path()) : folder.failure();
    if (!invocation)
        return {Outcome::Failed, invocation.failure().message};
    invocation->setBackground();
    return runCompiler(toolchain, *invocation, stop);
}

} // namespace gimlet
