#include "workspace/Compilation.h"

#include "dumps/AssemblyReader.h"
#include "dumps/DiagnosticReader.h"
#include "toolchain/Flags.h"

#include <QCoreApplication>
#include <QDir>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

struct Sentences {
    Q_DECLARE_TR_FUNCTIONS(Compilation)
};

constexpr int internalErrorStatus = 4;

QString inFolder(const QTemporaryDir& folder, std::string_view name)
{
    return folder.filePath(QString::fromUtf8(name.data(), qsizetype(name.size())));
}

QString firstError(const Compilation& compilation)
{
    const auto error = std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity);
    if (error == compilation.diagnostics.end())
        return compilation.compilerOutput.trimmed().section(u'\n', 0, 0);
    const QString message = QString::fromStdString(error->message);
    if (!error->location)
        return message;
    return u"%1:%2: %3"_s.arg(QFileInfo(QString::fromStdString(error->location->file)).fileName(),
                              QString::number(error->location->line), message);
}

void judge(const ProcessResult& run, const Invocation& invocation, Compilation& result)
{
    result.compilerOutput = QString::fromUtf8(run.errors);
    result.diagnostics = readDiagnostics({run.errors.constData(), std::size_t(run.errors.size())});
    const bool died = run.ending == Ending::Crashed || run.exitCode == internalErrorStatus ||
                      run.errors.contains("signal terminated program") ||
                      run.errors.contains(": internal compiler error: ");
    if (run.ending != Ending::Exited && run.ending != Ending::Crashed) {
        result.failure = run.sentence;
    } else if (run.succeeded() && !invocation.readTheRightText()) {
        result.failure = Sentences::tr("This compiler cannot be given unsaved text. Save the file to compile it.");
    } else if (run.succeeded()) {
        result.outcome = Outcome::Compiled;
    } else {
        const QString reason = firstError(result).isEmpty() ? run.sentence : firstError(result);
        result.outcome = died ? Outcome::Crashed : Outcome::Rejected;
        result.failure = died ? Sentences::tr("GCC crashed: %1").arg(reason)
                              : Sentences::tr("GCC reported an error: %1").arg(reason);
    }
}

/// Without the plugin, a function is known by a place in its body. Its name is where people would look for it.
void moveToNames(std::vector<FunctionRecord>& records, const SourceMap& source)
{
    for (FunctionRecord& record : records) {
        const std::optional<int> offset = record.location ? source.offsetOf(*record.location) : std::nullopt;
        const std::vector<FunctionSyntax> around =
            offset ? source.tree().functionsAt(*offset) : std::vector<FunctionSyntax>();
        if (around.empty())
            continue;
        const int line = source.text().lineAt(around.front().nameOffset);
        record.location->line += line - source.text().lineAt(*offset);
        record.location->column = around.front().nameOffset - source.text().line(line).begin + 1;
    }
}

void readResults(const Invocation& invocation, bool hadPlugin, Compilation& result, const std::stop_token& stop)
{
    const SourceMap& source = *result.build.source;
    result.assembly =
        readAssembly(readWholeFile(invocation.assemblyFile().toStdString()), result.toolchain->commentMarker());
    result.dumps =
        readDumpFolder(result.workFolder->path().toStdString(), LocationMarks(source.lines().fileNames()), stop);
    if (!hadPlugin)
        moveToNames(result.dumps.functions, source);
    result.catalog = Catalog(result.dumps.functions, result.dumps.inlinings, result.assembly,
                             [&source](const Location& location) { return source.offsetOf(location); });
}

std::optional<Failure> run(const Wanted& wanted, const QString& cacheFolder, Compilation& result,
                           const std::stop_token& stop)
{
    const Result<Toolchain> toolchain = findToolchain(result.build.compiler, cacheFolder, stop);
    if (!toolchain)
        return toolchain.failure();
    result.toolchain = *toolchain;

    result.workFolder = std::make_unique<QTemporaryDir>(QDir::tempPath() + "/gimlet-XXXXXX"_L1);
    const QTemporaryDir& folder = *result.workFolder;
    if (!folder.isValid())
        return Failure{Sentences::tr("No folder could be made in %1: %2.").arg(QDir::tempPath(), folder.errorString())};
    Result<Invocation> invocation = Invocation::prepare(*toolchain, result.build.input, folder.path());
    if (!invocation)
        return invocation.failure();
    invocation->addDumps(inFolder(folder, finalInsnsFileName));
    const Result<QString> plugin = preparePlugin(*toolchain, cacheFolder, stop);
    if (plugin)
        invocation->addArguments(pluginArguments(*plugin, inFolder(folder, functionTableFileName), wanted));
    else
        result.advice = plugin.failure().message;

    result.commandLine = joinFlags(QStringList{toolchain->driver} + invocation->command().arguments);
    judge(runProcess(invocation->command(), stop), *invocation, result);
    if (result.hasDumps())
        readResults(*invocation, bool(plugin), result, stop);
    return std::nullopt;
}

} // namespace

CompilationPtr compile(const Build& build, const Wanted& wanted, const QString& cacheFolder,
                       const std::stop_token& stop)
{
    auto result = std::make_shared<Compilation>();
    result->build = build;
    if (const std::optional<Failure> failure = run(wanted, cacheFolder, *result, stop))
        result->failure = failure->message;
    if (stop.stop_requested()) {
        result->outcome = Outcome::Failed;
        result->failure = Sentences::tr("The compile was cancelled.");
    }
    return result;
}

} // namespace gimlet
