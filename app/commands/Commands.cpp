#include "commands/Commands.h"

#include "builds/DumpImport.h"
#include "builds/Explorer.h"
#include "commands/Output.h"
#include "ir/Text.h"
#include "links/Wording.h"
#include "process/Sentences.h"
#include "sharing/OpenedExploration.h"
#include "source/SourceFile.h"
#include "toolchain/Flags.h"

#include <QDir>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

Result<Build> readBuild(const Options& options, const std::stop_token& stop)
{
    const OpenedExplorationPtr& exploration = options.exploration;
    if (!exploration && namesDumps(options.input))
        return findDumps(options.input);
    const Result<QByteArray> bytes =
        exploration ? exploration->saved.build.source.bytes : readSourceFile(options.input);
    if (!bytes)
        return bytes.failure();
    const Result<std::optional<Project>> found = options.project();
    if (!found)
        return found.failure();
    const std::optional<Project>& project = *found;
    if (project && !project->needsConsent().isEmpty() && !options.trust)
        return needsTrust(project->database, project->needsConsent());
    if (exploration)
        printError(exploration->describeDifference(options.compilerFor(project), cacheFolder(), stop));
    const QString path = pathForCompiler(project ? project->path : options.input);
    const QStringList flags = options.flagsFor(project);
    return Build{
        options.compilerFor(project),
        {project ? project->folder : QDir::currentPath(), path, flags, *bytes, !exploration},
        std::make_shared<const SourceMap>(normalizedText(*bytes), path.toStdString(), languageOf(path, flags))};
}

void print(Report report, const Options& options)
{
    report.json["format"_L1] = 1;
    printOutput(options.json ? QJsonDocument(report.json).toJson(QJsonDocument::Compact) + '\n' : report.text.toUtf8());
}

QString listCandidates(const Options& options, const Exploration& exploration)
{
    const Catalog& catalog = exploration.compilation->catalog;
    std::vector<FunctionId> candidates = exploration.candidates;
    QString text = u"Several functions are called %1. Give a signature or a symbol:"_s.arg(options.function);
    if (candidates.empty()) {
        text = u"GCC compiled no function %1. The file has these:"_s.arg(options.function);
        for (const FunctionId id : catalog.functions().ids()) {
            if (!catalog[id].fromHeader)
                candidates.push_back(id);
        }
    }
    if (candidates.empty())
        return describeAbsenceOfFunctions(*exploration.compilation);
    for (const FunctionId id : candidates) {
        const Function& function = catalog[id];
        text +=
            "\n  "_L1 + toQString(function.signature == function.symbol ? function.symbol
                                                                        : function.signature + "  " + function.symbol);
    }
    return text;
}

/// A line that is in no function must not quietly give the file's first.
std::optional<Failure> checkChoice(const Options& options, const FunctionQuery& query, const Exploration& exploration)
{
    if (!options.function.isEmpty())
        return exploration.candidates.size() == 1 ? std::nullopt
                                                  : std::optional(Failure{listCandidates(options, exploration)});
    if (query.caret && functionsAt(*exploration.compilation, *query.caret).empty())
        return Failure{u"Line %1 is in no function that GCC compiled."_s.arg(*options.line)};
    return std::nullopt;
}

Exploration explore(Explorer& explorer, const CommandInfo& command, const Build& build, const FunctionQuery& query,
                    const Options& options, const std::stop_token& stop)
{
    if (command.needs != Needs::Function)
        return {build.dumps ? importDumps(build, stop)
                            : compile(build, {{}, options.quick, options.quick}, explorer.cacheFolder(), stop),
                {},
                {}};
    const Exploration fast = explorer.explore(build, query, options.quick ? Check::Never : Check::Follows, stop);
    return options.quick ? fast : explorer.check(fast, query, stop);
}

ExitStatus fail(ExitStatus status, const Failure& failure)
{
    printError(failure.message);
    return status;
}

} // namespace

QList<CommandInfo> commands()
{
    return {
        {u"functions"_s, u"What is in this file?"_s, Needs::File, functionsCommand},
        {u"passes"_s, u"Which passes changed the function?"_s, Needs::Function, passesCommand},
        {u"show"_s, u"What did it look like after --pass?"_s, Needs::Function, showCommand},
        {u"asm"_s, u"Where does each instruction come from?"_s, Needs::Function, asmCommand},
        {u"diff"_s, u"What did --pass do?"_s, Needs::Function, diffCommand},
        {u"trace"_s, u"What became of --line?"_s, Needs::Function, traceCommand},
        {u"remarks"_s, u"What did the optimizers say?"_s, Needs::Function, remarksCommand},
        {u"compare"_s, u"Where does the build --with other flags part from this one?"_s, Needs::Function,
         compareCommand, ExitStatus::BadInput},
        {u"bisect"_s, u"Which pass changes what the program does? It runs the program."_s, Needs::File, bisectCommand,
         ExitStatus::BadInput},
        {u"stages"_s, u"What does the driver run, and what does each stage make?"_s, Needs::Function, stagesCommand,
         ExitStatus::BadInput},
        {u"pattern"_s, u"How is this insn defined? It takes a pattern's name in place of a file."_s, Needs::PatternName,
         patternCommand},
        {u"run"_s, u"What does the program print? Standard input is passed on."_s, Needs::File, runProgramCommand,
         ExitStatus::BadInput},
        {u"export"_s, u"Write a picture, a web page or an exploration to -o FILE."_s, Needs::Function, exportCommand},
        {u"check-lesson"_s, u"Does GCC do what this lesson says? It takes a lesson's file."_s, Needs::Lesson,
         checkLessonCommand, ExitStatus::BadInput},
        {u"toolchains"_s, u"Which compilers can I use? It takes no file."_s, Needs::Nothing, toolchainsCommand},
    };
}

std::optional<CommandInfo> findCommand(const QString& name)
{
    for (const CommandInfo& command : commands()) {
        if (command.name == name)
            return command;
    }
    return std::nullopt;
}

ExitStatus runCommand(const Options& options, const std::stop_token& stop)
{
    const CommandInfo command = *findCommand(options.command);
    Explorer explorer(cacheFolder());
    if (command.needs != Needs::File && command.needs != Needs::Function) {
        const Result<Report> report = command.run({options, {}, {}, explorer, stop});
        if (!report)
            return fail(command.failureStatus, report.failure());
        print(*report, options);
        return report->status;
    }
    const Result<Build> build = readBuild(options, stop);
    if (!build)
        return fail(ExitStatus::BadInput, build.failure());
    FunctionQuery query{options.function.toStdString(), {}, {}};
    if (options.line)
        query.caret = build->source->text().codeOfLine(*options.line).begin;

    const Exploration exploration = explore(explorer, command, *build, query, options, stop);
    const Compilation& compilation = *exploration.compilation;
    passOnErrors(compilation.compilerOutput.toUtf8());
    if (!compilation.hasDumps() || stop.stop_requested())
        return fail(ExitStatus::BadInput, {compilation.failure});
    for (const QString& message : {compilation.failure, compilation.advice})
        printError(message);
    const bool crashed = compilation.outcome == Outcome::Crashed;
    if (const std::optional<Failure> failure =
            command.needs == Needs::Function ? checkChoice(options, query, exploration) : std::nullopt)
        return fail(crashed ? ExitStatus::BadInput : ExitStatus::WrongCall, *failure);
    if (compilation.catalog.functions().empty() && !crashed)
        printError(describeAbsenceOfFunctions(compilation));

    Result<Report> report = command.run({options, exploration.compilation, exploration.journey, explorer, stop});
    if (!report)
        return fail(crashed ? ExitStatus::BadInput : command.failureStatus, report.failure());
    print(std::move(*report), options);
    // An exploration is compiled in a new folder each time, where nothing that was prepared would be found.
    if (!options.exploration)
        explorer.prepareHeaders(compilation, stop);
    return crashed ? ExitStatus::BadInput : ExitStatus::Done;
}

Result<StepId> findStep(const Subject& subject, const QString& name)
{
    if (!subject.journey)
        return Failure{u"There is no function to show."_s};
    Result<StepId> id = findPass(subject.journey->timeline(), name.toStdString());
    if (!id)
        return Failure{(id.failure().message + u' ' + describeFate(*subject.compilation, subject.journey->functionId()))
                           .trimmed()};
    return id;
}

QString describeConsent(const QString& file, const QStringList& items)
{
    return Sentences::tr("%1 asks for this, which could run a program or write a file:\n  %2")
        .arg(file, items.join("\n  "_L1));
}

Failure needsTrust(const QString& file, const QStringList& items)
{
    return {u"%1\nGive --trust to allow that."_s.arg(describeConsent(file, items))};
}

} // namespace gimlet
