#include "builds/Compilation.h"

#include "process/Sentences.h"
#include "toolchain/Flags.h"
#include "toolchain/Headers.h"

namespace gimlet {
namespace {

constexpr qsizetype largestSourceDumpedToMemory = 256 << 10;

QString inFolder(const WorkFolder& folder, std::string_view name)
{
    return folder.filePath(QString::fromUtf8(name.data(), qsizetype(name.size())));
}

/// Without the plugin, a function is known by a place in its body. Its name is where people would look for it.
void moveToNames(std::vector<FunctionRecord>& records, const SourceMap& source)
{
    for (FunctionRecord& record : records) {
        const std::optional<int> offset = record.location ? source.offsetOf(*record.location) : std::nullopt;
        const std::vector<FunctionSyntax> around =
            offset ? source.tree()->functionsAt(*offset) : std::vector<FunctionSyntax>();
        record.implicit = offset && around.empty() && source.language() == Language::Cpp;
        if (around.empty())
            continue;
        const int line = source.text().lineAt(around.front().nameOffset);
        record.location->line += line - source.text().lineAt(*offset);
        record.location->column = around.front().nameOffset - source.text().line(line).begin + 1;
    }
}

void makeCatalog(Compilation& result)
{
    const SourceMap& source = *result.build.source;
    result.catalog = Catalog(result.dumps->functions, result.dumps->inlinings, *result.assembly, !result.isChecked,
                             [&source](const Location& location) { return source.offsetOf(location); });
}

std::optional<Failure> run(const CaptureRequest& request, const QString& cacheFolder, Compilation& result,
                           const std::stop_token& stop)
{
    const Result<Toolchain> toolchain = result.build.findToolchain(cacheFolder, stop);
    if (!toolchain)
        return toolchain.failure();
    result.toolchain = *toolchain;
    const CompileInput& input = result.build.input;
    const Result<QString> plugin = preparePlugin(*toolchain, cacheFolder, stop);
    const bool hasOwnFrontEnd = !toolchain->frontEnd.isEmpty();
    const bool dumpsLittle = (plugin && !request.wanted.everything) || hasOwnFrontEnd;
    const auto folder = WorkFolder::make(
        dumpsLittle && input.bytes.size() <= largestSourceDumpedToMemory ? fastWorkPlace() : QDir::tempPath());
    Result<Invocation> invocation =
        folder ? Invocation::prepare(*toolchain, input, (*folder)->path()) : folder.failure();
    if (!invocation)
        return invocation.failure();
    result.workFolder = *folder;

    invocation->addDumps(inFolder(**folder, finalInsnsFileName));
    if (hasOwnFrontEnd)
        invocation->addArguments({QStringLiteral("-fdump-lang-all")});
    if (plugin)
        invocation->addArguments(
            pluginArguments(*plugin,
                            {inFolder(**folder, functionTableFileName), inFolder(**folder, callSitesFileName),
                             inFolder(**folder, passOrderFileName)},
                            request.wanted, request.skipsOthers));
    result.usedPlugin = bool(plugin);
    result.advice =
        (describeFlagsLeftOut(input.flags) + u' ' + (plugin ? QString() : plugin.failure().message)).trimmed();
    const auto headers =
        plugin && request.usesPreparedHeaders ? findPreparedHeaders(*toolchain, input, cacheFolder) : std::nullopt;
    if (headers)
        invocation->addArguments(headers->arguments);
    if (request.inBackground)
        invocation->setBackground();
    result.usedPreparedHeaders = headers.has_value();
    result.hasUnitLogs = !plugin || request.wanted.everything || request.wanted.unitLogs;

    const SourceMap& source = *result.build.source;
    DumpFolderReader reader((*folder)->path().toStdString(), LocationMarks(source.lines().fileNames()));
    const bool readsAhead = request.sections && !result.hasUnitLogs;
    static_cast<CompilerRun&>(result) = runCompiler(*toolchain, *invocation, stop, [&] {
        if (request.whileRunning && plugin)
            request.whileRunning();
        const std::vector<const DumpFile*> fresh = readsAhead ? reader.readAhead() : std::vector<const DumpFile*>();
        for (const DumpFile* file : fresh) {
            if (!stop.stop_requested())
                request.sections->readAhead(*file);
        }
        return !fresh.empty();
    });
    if (result.outcome == Outcome::Failed && !plugin)
        result.failure = (result.failure + u' ' + plugin.failure().message).trimmed();
    result.taggedAssembly = result.assembly;
    if (headers && result.dependencies)
        result.dependencies->add(headers->dependencies);

    DumpFolder dumps = result.outcome == Outcome::Failed ? DumpFolder() : reader.finish(stop);
    if (!plugin)
        moveToNames(dumps.functions, source);
    result.isChecked = !headers && std::ranges::none_of(dumps.functions, &FunctionRecord::skipped);
    result.dumps = std::make_shared<const DumpFolder>(result.hasDumps() ? std::move(dumps) : DumpFolder());
    if (!result.hasDumps())
        result.workFolder.reset();
    makeCatalog(result);
    return std::nullopt;
}

} // namespace

QString Build::command() const
{
    const Language language = source->language();
    return joinFlags(QStringList{hasOwnFrontEnd(language) ? frontEndName(language) : compiler} + input.flags);
}

Result<Toolchain> Build::findToolchain(const QString& cacheFolder, const std::stop_token& stop) const
{
    return findToolchainFor(source->language(), compiler, cacheFolder, stop);
}

bool Compilation::covers(FunctionId id) const
{
    // A precompiled header's functions went through the front end in another run, and their GENERIC with them.
    const Function& function = catalog[id];
    return !function.record || (function.record->captured && !(usedPreparedHeaders && function.fromHeader));
}

CompilationPtr compile(const Build& build, const CaptureRequest& request, const QString& cacheFolder,
                       const std::stop_token& stop)
{
    auto result = std::make_shared<Compilation>();
    result->build = build;
    if (const std::optional<Failure> failure = run(request, cacheFolder, *result, stop))
        result->failure = failure->message;
    if (stop.stop_requested()) {
        result->outcome = Outcome::Failed;
        result->failure = Sentences::tr("The compile was cancelled.");
    }
    return result;
}

CompilationPtr withPlainRun(const Compilation& fast, const CompilerRun& plain)
{
    auto result = std::make_shared<Compilation>(fast);
    static_cast<CompilerRun&>(*result) = plain;
    result->isChecked = true;
    makeCatalog(*result);
    return result;
}

} // namespace gimlet
