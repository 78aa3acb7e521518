#include "lessons/SceneLines.h"

#include "builds/Explorer.h"
#include "links/Remarks.h"
#include "links/Wording.h"
#include "listings/AssemblyListing.h"
#include "listings/OutlineListing.h"
#include "listings/PatternListing.h"
#include "listings/StageListing.h"
#include "process/Sentences.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// With an insn's number before it and its pattern after it.
QString wholeText(const Row& row)
{
    return u"%1 %2 %3"_s.arg(row.gutter, row.text, row.note).simplified();
}

QStringList graphLines(const Snapshot& snapshot)
{
    const auto nameOf = [](BlockIndex block) {
        return block == entryBlock ? u"entry"_s : block == exitBlock ? u"exit"_s : u"bb %1"_s.arg(block.value);
    };
    const Loops loops = findLoops(snapshot);
    QStringList lines;
    for (const Block& block : snapshot.blocks) {
        if (block.index > exitBlock)
            lines << u"block %1"_s.arg(block.index.value);
        for (const Edge& edge : block.successors) {
            lines << u"%1 -> %2"_s.arg(nameOf(block.index), nameOf(edge.to));
            lines.last() += edge.is(EdgeKind::True) ? " true"_L1 : edge.is(EdgeKind::False) ? " false"_L1 : ""_L1;
            lines.last() += loops.backEdges.contains({block.index, edge.to}) ? " back"_L1 : ""_L1;
        }
    }
    for (const Loop& loop : loops.loops)
        lines << u"loop with header %1"_s.arg(nameOf(loop.header));
    return lines;
}

QStringList remarkLines(const Links& links, const std::stop_token& stop)
{
    QStringList lines;
    for (const PlacedRemark& remark : remarksOf(links, stop)) {
        lines << describe(links.journey().timeline(), {&remark});
        for (const std::string& detail : remark.details)
            lines << toQString(detail);
    }
    return lines;
}

QStringList functionLines(const Compilation& compilation)
{
    QStringList lines;
    for (const FunctionId id : compilation.catalog.functions().ids()) {
        const Function& function = compilation.catalog[id];
        lines << toQString(function.symbol) + (function.emitted ? " has code"_L1 : " has no code"_L1);
    }
    return lines;
}

bool isInPart(const IrListing& listing, int row, const Excerpt& excerpt)
{
    const auto rows = std::ranges::find_if(listing.blocks(), [row](const IrListing::BlockRows& block) {
        return block.first <= row && row < block.first + block.count;
    });
    if (rows == listing.blocks().end())
        return false;
    const BlockIndex block = rows->block->index;
    return excerpt.block ? block == excerpt.block
                         : listing.loops().innermost.contains(block) == (excerpt.loops == Excerpt::Loops::Inside);
}

std::optional<RowChange> changeOf(Excerpt::Rows rows)
{
    using enum Excerpt::Rows;
    if (rows == All || rows == Lit)
        return std::nullopt;
    return rows == Added ? RowChange::Added : rows == Removed ? RowChange::Removed : RowChange::Modified;
}

Failure hasNoLines()
{
    return {Sentences::tr("There are no lines there to check.")};
}

Result<QStringList> patternLines(const Links& links, const Focus& focus, const QString& cacheFolder,
                                 const std::stop_token& stop)
{
    const std::optional<StatementAt> insn = insnOfFocus(links, focus);
    const auto listing = insn ? patternOf(links.journey(), *insn, cacheFolder, stop) : hasNoLines();
    if (!listing)
        return listing.failure();
    QStringList lines;
    for (int index = 0; index < (*listing)->rowCount(); ++index)
        lines << wholeText((*listing)->row(index));
    return lines;
}

} // namespace

Result<StepId> SceneLines::stepOf(const QString& pass) const
{
    return findPass(timeline(), pass.toStdString());
}

Result<StepId> SceneLines::stepOf(const Excerpt& excerpt) const
{
    Result<StepId> cursor = stepOf(excerpt.pass.isEmpty() ? m_scene.pass : excerpt.pass);
    const bool wantsRtl = excerpt.place == Place::Rtl;
    if (!cursor || (!wantsRtl && excerpt.place != Place::Gimple))
        return cursor;
    const std::optional<StepId> shown = timeline().stepShownIn(wantsRtl ? Form::Rtl : Form::Gimple, *cursor);
    if (!shown || (shown != *cursor && !excerpt.pass.isEmpty()))
        return hasNoLines();
    return *shown;
}

Result<ListingPtr> SceneLines::listingOf(const Excerpt& excerpt, const std::stop_token& stop) const
{
    const Journey& journey = m_links->journey();
    if (excerpt.place == Place::Assembly)
        return ListingPtr(std::make_shared<const AssemblyListing>(
            journey.sharedCompilation(), m_links, AssemblyOptions{.directives = m_scene.showsDirectives}));
    if (excerpt.place == Place::FrontEnd) {
        if (std::ranges::count(frontEndStepsOf(journey.source().language()), m_scene.frontEnd) == 0)
            return hasNoLines();
        return ListingPtr(std::make_shared<const OutlineListing>(outlineOf(m_scene.frontEnd, journey), m_links));
    }
    if (excerpt.place == Place::Stage) {
        Result<StageReport> report = reportOn(m_scene.stage, journey.compilation(), journey.function().symbol, stop);
        if (!report)
            return report.failure();
        return ListingPtr(std::make_shared<const StageListing>(std::make_shared<const StageReport>(std::move(*report)),
                                                               journey.compilation().build.source, m_links,
                                                               std::set<std::size_t>()));
    }
    const Result<StepId> step = stepOf(excerpt);
    if (!step)
        return step.failure();
    ChangesPtr changes;
    if (changeOf(excerpt.rows)) {
        const QString against = excerpt.pass.isEmpty() ? m_scene.emphasis.against : QString();
        const Result<StepId> base = against.isEmpty() ? std::max(step->previous(), StepId(0)) : stepOf(against);
        if (!base)
            return base.failure();
        changes = std::make_shared<const Changes>(journey, *step, Base{*base, {}});
    }
    const IrStyle wanted = excerpt.place == Place::Rtl ? m_scene.rtl : m_scene.gimple;
    const bool lacksGraph = wanted == IrStyle::Graph && !timeline()[*step].snapshot->hasGraph;
    return ListingPtr(std::make_shared<const IrListing>(m_links, *step, lacksGraph ? IrStyle::Text : wanted, changes));
}

Result<Focus> SceneLines::focusInSource(const Pick& pick) const
{
    const SourceText& source = m_links->journey().source().text();
    if (pick.line) {
        if (source.codeOfLine(*pick.line).size() == 0)
            return Failure{Sentences::tr("The program has nothing to select in line %1.").arg(*pick.line)};
        return Focus(source.codeOfLine(*pick.line));
    }
    const std::string text = pick.text.toStdString();
    const std::size_t at = source.bytes().find(text);
    if (at == std::string::npos || at != source.bytes().rfind(text))
        return Failure{Sentences::tr("To be selected, %1 must be in the program exactly once.").arg(pick.text)};
    return Focus(TextRange{int(at), int(at + text.size())});
}

Result<Focus> SceneLines::focusInListing(const Pick& pick) const
{
    const Result<ListingPtr> listing = listingOf({pick.place}, {});
    if (!listing)
        return listing.failure();
    const QString& name = m_scene.emphasis.markedName;
    for (int index = 0; index < (*listing)->rowCount(); ++index) {
        const Row row = (*listing)->row(index);
        if (row.focus == Focus() || !matches(pick.text, wholeText(row)))
            continue;
        const auto isMarked = [&](const auto& entry) { return row.nameAt(entry.first.start) == name; };
        if (!name.isEmpty() && std::ranges::none_of(row.names, isMarked))
            return Failure{Sentences::tr("The selected line has no name %1 to mark.").arg(name)};
        return row.focus;
    }
    return Failure{Sentences::tr("There is no line like %1 to select.").arg(pick.text)};
}

Result<Focus> SceneLines::focus() const
{
    for (const QString& pass : {m_scene.pass, m_scene.emphasis.against}) {
        if (const Result<StepId> step = stepOf(pass); !pass.isEmpty() && !step)
            return step.failure();
    }
    const std::optional<Pick>& pick = m_scene.emphasis.pick;
    return !pick ? Focus() : pick->place == Place::Source ? focusInSource(*pick) : focusInListing(*pick);
}

Result<QStringList> SceneLines::sourceLines(const Excerpt& excerpt) const
{
    const SourceText& source = m_links->journey().source().text();
    if (excerpt.rows == Excerpt::Rows::All)
        return toQString(source.bytes()).trimmed().split(u'\n');
    const Result<Focus> selection = focus();
    if (!selection)
        return selection.failure();
    QStringList lines;
    for (const Link<TextRange>& link : m_links->source(*selection))
        lines << toQString(source.text(link.target));
    return lines;
}

Result<QStringList> SceneLines::listedLines(const Excerpt& excerpt, const std::stop_token& stop) const
{
    const Result<ListingPtr> found = listingOf(excerpt, stop);
    const Result<Focus> selection = found ? focus() : found.failure();
    if (!selection)
        return selection.failure();
    const Listing& listing = **found;
    const RowMarks lit = listing.marks(*selection);
    const std::optional<RowChange> change = changeOf(excerpt.rows);
    const bool isPart = excerpt.block || excerpt.loops != Excerpt::Loops::Anywhere;
    bool hasAny = false;
    QStringList lines;
    for (int index = 0; index < listing.rowCount(); ++index) {
        const Row row = listing.row(index);
        const bool isTitle = excerpt.place == Place::Assembly
                                 ? row.style == RowStyle::Label
                                 : excerpt.place != Place::Stage && row.style == RowStyle::Heading;
        if (isTitle || row.text.trimmed().isEmpty() ||
            (isPart && !isInPart(static_cast<const IrListing&>(listing), index, excerpt)))
            continue;
        hasAny = true;
        if (change ? row.change == change : excerpt.rows == Excerpt::Rows::All || lit.contains(index))
            lines << wholeText(row);
    }
    if (!hasAny)
        return hasNoLines();
    return lines;
}

Result<QStringList> SceneLines::of(const Excerpt& excerpt, Explorer& explorer, const std::stop_token& stop) const
{
    if (excerpt.rows == Excerpt::Rows::Lit && !m_scene.emphasis.pick)
        return Failure{Sentences::tr("Nothing is lit, because this page selects nothing.")};
    if (excerpt.place == Place::Source)
        return sourceLines(excerpt);
    if (excerpt.place == Place::Remarks)
        return remarkLines(*m_links, stop);
    if (excerpt.place == Place::Functions)
        return functionLines(m_links->journey().compilation());
    if (excerpt.place == Place::Pattern) {
        const Result<Focus> selection = focus();
        return selection ? patternLines(*m_links, *selection, explorer.cacheFolder(), stop) : selection.failure();
    }
    if (excerpt.place != Place::Graph && excerpt.place != Place::Log)
        return listedLines(excerpt, stop);
    const Result<StepId> step = stepOf(excerpt);
    if (!step)
        return step.failure();
    const QStringList lines =
        excerpt.place == Place::Graph
            ? graphLines(*timeline()[*step].snapshot)
            : toQString(explorer.logOf(m_links->journey(), *step, stop)).split(u'\n', Qt::SkipEmptyParts);
    if (lines.isEmpty())
        return hasNoLines();
    return lines;
}

} // namespace gimlet
