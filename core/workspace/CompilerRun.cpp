#include "workspace/CompilerRun.h"

#include "dumps/AssemblyReader.h"
#include "dumps/DiagnosticReader.h"
#include "dumps/DumpFile.h"
#include "process/Sentences.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int internalErrorStatus = 4;
constexpr std::uintmax_t roomNeededInMemory = std::uintmax_t{2} << 30;
constexpr const char* memoryFolder = "/dev/shm";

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
    if (process.ending != Ending::Exited && process.ending != Ending::Crashed) {
        result.failure = process.sentence;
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

Result<std::shared_ptr<QTemporaryDir>> makeWorkFolder(bool inMemory)
{
    std::error_code error;
    const bool useMemory = inMemory && qEnvironmentVariableIsEmpty("TMPDIR") &&
                           QFileInfo(QLatin1StringView(memoryFolder)).isWritable() &&
                           std::filesystem::space(memoryFolder, error).available >= roomNeededInMemory && !error;
    const QString parent = useMemory ? QLatin1StringView(memoryFolder) : QDir::tempPath();
    auto folder = std::make_shared<QTemporaryDir>(parent + "/gimlet-XXXXXX"_L1);
    if (!folder->isValid())
        return Failure{Sentences::tr("No folder could be made in %1: %2.").arg(parent, folder->errorString())};
    return folder;
}

CompilerRun runCompiler(const Toolchain& toolchain, const Invocation& invocation, const std::stop_token& stop,
                        const std::function<bool()>& meanwhile)
{
    CompilerRun result;
    judge(runProcess(invocation.command(), stop, meanwhile), invocation, result);
    if (result.outcome == Outcome::Compiled)
        result.assembly = std::make_shared<const Assembly>(
            readAssembly(readWholeFile(invocation.outputFile().toStdString()), toolchain.commentMarker()));
    if (result.outcome != Outcome::Failed)
        result.dependencies = invocation.dependencies();
    return result;
}

CompilerRun compilePlainly(const Toolchain& toolchain, const CompileInput& input, const std::stop_token& stop)
{
    const Result<std::shared_ptr<QTemporaryDir>> folder = makeWorkFolder(false);
    Result<Invocation> invocation =
        folder ? Invocation::prepare(toolchain, input, (*folder)->path()) : folder.failure();
    if (!invocation)
        return {Outcome::Failed, invocation.failure().message};
    invocation->setBackground();
    return runCompiler(toolchain, *invocation, stop);
}

} // namespace gimlet
