#include "commands/ExplorationInput.h"

#include "sharing/OpenedExploration.h"
#include "source/SourceFile.h"

using namespace Qt::StringLiterals;

namespace gimlet {

Result<Options> withExploration(Options options, const std::stop_token& stop)
{
    if (!namesExploration(options.input))
        return options;
    const Result<OpenedExplorationPtr> opened = openExploration(options.input, cacheFolder(), stop);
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

} // namespace gimlet
