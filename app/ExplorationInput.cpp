#include "app/ExplorationInput.h"

#include "app/Commands.h"
#include "toolchain/Flags.h"
#include "workspace/OpenedExploration.h"
#include "workspace/SourceFile.h"

using namespace Qt::StringLiterals;

namespace gimlet {

Result<Options> withExploration(Options options)
{
    if (!namesExploration(options.input))
        return options;
    const Result<OpenedExplorationPtr> opened = openExploration(options.input, cacheFolder());
    if (!opened)
        return opened.failure();
    options.exploration = *opened;
    const auto& [build, view] = options.exploration->saved;
    const bool showsChanges = options.command == "diff"_L1 || (options.command == "export"_L1 && view.showsChanges);
    if (showsChanges && options.pass.isEmpty() && options.against.isEmpty() && !options.namesOtherBuild())
        options.against = view.against;
    if (options.pass.isEmpty())
        options.pass = view.pass;
    if (options.line || !options.function.isEmpty())
        return options;
    options.function = view.function;
    if (options.command == "trace"_L1 && view.selection.source) {
        const SourceText text(normalizedText(build.source.bytes));
        options.line = text.lineAt(std::min(view.selection.source->begin, text.size()));
    }
    return options;
}

Result<Build> buildOfExploration(const Options& options)
{
    const OpenedExploration& exploration = *options.exploration;
    const std::optional<Project> project = *options.project();
    if (!project->needsConsent().isEmpty() && !options.trust)
        return needsTrust(project->database, project->needsConsent());
    const QString compiler = options.compilerFor(project);
    printError(exploration.describeDifference(compiler, cacheFolder()));
    const QByteArray& bytes = exploration.saved.build.source.bytes;
    const QStringList flags = options.flagsFor(project);
    return Build{compiler,
                 {project->folder, project->path, flags, bytes, false},
                 std::make_shared<const SourceMap>(normalizedText(bytes), project->path.toStdString(),
                                                   languageOf(project->path, flags))};
}

} // namespace gimlet
