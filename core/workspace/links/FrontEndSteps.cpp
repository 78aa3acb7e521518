#include "links/FrontEndSteps.h"

#include "dumps/FrontEndReader.h"
#include "process/Sentences.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

Outline dumpedOutline(FrontEndStep step, const Compilation& compilation)
{
    static constexpr std::array endings{"*l.tokens"_L1, "*l.syntax"_L1, "*l.jit"_L1};
    const SourceText& text = compilation.build.source->text();
    const auto offsetOf = [&text](FrontEndItem::Position position) {
        const TextRange line = text.line(position.line);
        return line.begin + std::clamp(position.column - 1, 0, line.size());
    };
    Outline outline;
    for (const QFileInfo& file : QDir(compilation.workFolder->path()).entryInfoList({endings.at(std::size_t(step))})) {
        for (FrontEndItem& item : readFrontEndDump(readWholeFile(file.filesystemFilePath()))) {
            outline.push_back({item.depth, std::move(item.text), {}});
            if (item.extent)
                outline.back().range = {offsetOf(item.extent->first), offsetOf(item.extent->second)};
        }
    }
    // The step of a loop, or the jump out of a branch, comes from the statement and not from all that is inside it.
    const std::shared_ptr<const SyntaxTree> tree = compilation.build.source->tree();
    for (OutlineNode& node : outline) {
        if (step == FrontEndStep::HandedOver && node.depth > 0 && node.range && tree->tiny())
            node.range = tree->tiny()->withoutBodies(*node.range);
    }
    return outline;
}

} // namespace

std::vector<FrontEndStep> frontEndStepsOf(Language language)
{
    switch (language) {
    case Language::C:
    case Language::Cpp:
        return {FrontEndStep::SyntaxTree};
    case Language::Tiny:
        return {FrontEndStep::Tokens, FrontEndStep::SyntaxTree, FrontEndStep::HandedOver};
    case Language::Hello:
        return {FrontEndStep::HandedOver};
    case Language::Fortran:
    case Language::Other:
        break;
    }
    return {};
}

QString describe(FrontEndStep step)
{
    return std::array{Sentences::tr("Tokens"), Sentences::tr("Syntax Tree"), Sentences::tr("Handed to GCC")}.at(
        std::size_t(step));
}

QString shortName(FrontEndStep step)
{
    return std::array{u"lex"_s, u"parse"_s, u"jit"_s}.at(std::size_t(step));
}

QString describeMaker(FrontEndStep step, Language language)
{
    if (!hasOwnFrontEnd(language))
        return Sentences::tr("tree-sitter's tree of the text as written, not GCC's");
    return std::array{Sentences::tr("from the lexer of %1"), Sentences::tr("from the parser of %1"),
                      Sentences::tr("what %1 built with libgccjit")}
        .at(std::size_t(step))
        .arg(frontEndName(language));
}

Outline outlineOf(FrontEndStep step, const Journey& journey)
{
    const SourceMap& source = journey.source();
    if (hasOwnFrontEnd(source.language()))
        return journey.compilation().workFolder ? dumpedOutline(step, journey.compilation()) : Outline();
    const std::optional<Location>& location = journey.function().location;
    const std::optional<int> offset = location ? source.offsetOf(*location) : std::nullopt;
    const std::vector<FunctionSyntax> around =
        offset ? source.tree()->functionsAt(*offset) : std::vector<FunctionSyntax>();
    return around.empty() ? Outline() : source.tree()->outline(around.front().range);
}

} // namespace gimlet
