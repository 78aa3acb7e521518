#include "exports/HandoutData.h"

#include "exports/HandoutRows.h"
#include "exports/Printable.h"
#include "exports/SourceListing.h"
#include "layout/Layouter.h"
#include "links/Wording.h"
#include "listings/AssemblyListing.h"
#include "process/Sentences.h"

#include <QFileInfo>

#include <deque>
#include <future>
#include <set>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// The time for the links grows with the square of this.
constexpr int mostStatements = 10'000;
/// There are two graphs for each pass that changed something, and Graphviz takes seconds for a larger one.
constexpr std::size_t mostBlocksDrawn = 150;
constexpr int longestSourceShownWhole = 200;
/// As resources/handout/page.css sets its code.
constexpr GraphMetrics pageMetrics{7.53, 19};

/// All of a short file, and of a long one the functions that the code comes from.
std::set<int> linesToShow(const SourceMap& source, int lineCount, std::vector<TextRange> ranges)
{
    if (lineCount <= longestSourceShownWhole)
        ranges.push_back({0, source.text().size()});
    std::set<int> lines;
    for (const TextRange range : ranges) {
        const std::vector<FunctionSyntax> around = source.tree()->functionsAt(range.begin);
        const TextRange whole = around.empty() ? range : around.back().range;
        const int last = std::min(lineCount, source.text().lineAt(std::max(range.end, whole.end)));
        for (int line = source.text().lineAt(whole.begin); line <= last; ++line)
            lines.insert(line);
    }
    return lines;
}

QJsonArray stepsOf(const Timeline& timeline, const LinkTables& tables)
{
    QJsonArray steps;
    for (const StepId id : timeline.steps().ids()) {
        const Step& step = timeline[id];
        steps << QJsonObject{{u"id"_s, toQString(step.pass.toString())},
                             {u"phase"_s, describe(step.phase)},
                             {u"view"_s, tables.viewOf(id).value},
                             {u"changed"_s, step.changed},
                             {u"counts"_s, QJsonArray{step.counts.added, step.counts.modified, step.counts.removed}},
                             {u"summary"_s, describeChanges(step)}};
    }
    return steps;
}

QJsonObject linksOf(const LinkTables::Tables& tables)
{
    QJsonObject json;
    for (const auto& [views, entries] : tables) {
        std::vector<int> numbers;
        for (const auto& [from, to, evidence] : entries)
            numbers.insert(numbers.end(), {from, to, int(isGuess(evidence))});
        json[u"%1>%2"_s.arg(views.first.value).arg(views.second.value)] = differencesOf(numbers, 3);
    }
    return json;
}

class Collector {
public:
    Collector(LinksPtr links, std::stop_token stop)
        : m_links(std::move(links)), m_journey(m_links->journey()), m_stop(std::move(stop)), m_tables(m_links)
    {
    }

    HandoutData collect(const HandoutStart& start)
    {
        const Timeline& timeline = m_journey.timeline();
        const auto viewAt = [this](std::optional<StepId> step) {
            return step ? QJsonValue(m_tables.viewOf(*step).value) : QJsonValue();
        };
        const std::optional<Item> focus = m_tables.itemOf(start.focus);
        Pool assemblyRows;
        const AssemblyListing assembly(m_journey.sharedCompilation(), m_links, {});
        QJsonObject outline{
            {u"steps"_s, stepsOf(timeline, m_tables)},
            {u"lastGimple"_s, viewAt(timeline.lastGimple())},
            {u"lastRtl"_s, viewAt(timeline.lastRtl())},
            {u"fate"_s, describeFate(m_journey.compilation(), m_journey.functionId())},
            {u"step"_s, start.step.value},
            {u"focus"_s, focus ? QJsonValue(QJsonArray{focus->view.value, focus->index}) : QJsonValue()},
            {u"source"_s, source()},
            {u"assembly"_s, toJson(assembly, *m_links, m_tables, assemblyRows)}};
        outline["assemblyRows"_L1] = assemblyRows.values();

        // No row of the IR has a range for its focus, so the tables' ranges stay as they are from here on.
        auto tables = std::async(std::launch::async, [this] { return linksOf(m_tables.tables(m_stop)); });
        std::deque<std::future<View>> laidOut;
        QThreadPool layouts;
        for (ViewId view(0); view < m_tables.views().endId() && !m_stop.stop_requested(); view = view.next()) {
            const auto layout = std::make_shared<std::packaged_task<View()>>(
                [this, draft = draftOf(m_tables.views()[view])]() mutable { return withLayouts(std::move(draft)); });
            laidOut.push_back(layout->get_future());
            layouts.start([layout] { (*layout)(); });
        }
        QJsonArray views;
        for (; !laidOut.empty() && !m_stop.stop_requested(); laidOut.pop_front())
            views << viewOf(laidOut.front().get());
        return {outline, {{u"views"_s, views}, {u"rows"_s, m_rows.values()}, {u"links"_s, tables.get()}}};
    }

private:
    /// Pairs of a column and the range that a click from there on means.
    QJsonArray picksOf(const SourceListing& listing, TextRange line)
    {
        QJsonArray picks;
        Focus last;
        for (int offset = line.begin; offset < line.end && !m_stop.stop_requested(); ++offset) {
            const Focus focus = m_links->focusAt(offset);
            if (std::exchange(last, focus) == focus)
                continue;
            const std::optional<Item> item = m_tables.itemOf(focus);
            picks << listing.placeOf(offset).column << (item ? item->index : -1);
        }
        return picks;
    }

    QJsonObject source()
    {
        const SourceMap& source = m_journey.source();
        const SourceListing listing(m_journey.compilation().build.source, m_links);
        QJsonArray lines;
        for (const int line : linesToShow(source, listing.rowCount(), m_tables.ranges())) {
            const std::optional<Item> whole =
                m_links->hasCode(line) ? m_tables.itemOf(source.text().codeOfLine(line)) : std::nullopt;
            lines << QJsonArray{line - 1, toJson(listing.row(line - 1)), picksOf(listing, source.text().line(line)),
                                whole ? whole->index : -1};
        }
        QJsonArray ranges;
        for (const TextRange range : m_tables.ranges()) {
            const TextPlace begin = listing.placeOf(range.begin);
            const TextPlace end = listing.placeOf(range.end);
            ranges << QJsonArray{begin.row, begin.column, end.row, end.column};
        }
        return {{u"name"_s, printable(QFileInfo(toQString(source.fileName())).fileName())},
                {u"gutter"_s, listing.gutterWidth()},
                {u"lines"_s, lines},
                {u"ranges"_s, ranges}};
    }

    /// Text and, for GIMPLE that is not too large, a graph.
    struct Forms {
        ChangesPtr changes;
        std::optional<Graph> graph;
    };

    struct View {
        StepId step;
        /// Plain and, where the pass changed anything, with its changes.
        std::vector<Forms> forms;
    };

    [[nodiscard]] View draftOf(StepId id) const
    {
        const Timeline& timeline = m_journey.timeline();
        const Snapshot& snapshot = *timeline[id].snapshot;
        View view{id, {Forms()}};
        if (id.value > 0 && timeline[id].changed && timeline[id.previous()].snapshot->form == snapshot.form)
            view.forms.push_back({std::make_shared<const Changes>(m_journey, id, Base{id.previous(), {}})});
        if (snapshot.form != Form::Gimple || !snapshot.hasGraph || snapshot.blocks.size() > mostBlocksDrawn)
            return view;
        for (Forms& forms : view.forms)
            forms.graph = makeGraph(std::make_shared<const IrListing>(m_links, id, IrStyle::Graph, forms.changes),
                                    pageMetrics, -1);
        return view;
    }

    View withLayouts(View view)
    {
        yieldToWindow();
        for (Forms& forms : view.forms) {
            if (forms.graph && !forms.graph->partOfBlocks && !m_stop.stop_requested())
                forms.graph->placement = m_layouter.place(forms.graph->shape, m_stop).placement;
        }
        return view;
    }

    QJsonObject viewOf(const View& view)
    {
        const Snapshot& snapshot = *m_journey.timeline()[view.step].snapshot;
        QJsonObject json{{u"form"_s, int(snapshot.form)}, {u"hasGraph"_s, snapshot.hasGraph}};
        for (const auto& [changes, graph] : view.forms) {
            QJsonObject forms{
                {u"text"_s, toJson(IrListing(m_links, view.step, IrStyle::Text, changes), *m_links, m_tables, m_rows)}};
            if (graph && graph->placement) {
                forms["graph"_L1] = toJson(*graph);
                forms["blocks"_L1] = toJson(*graph->listing, *m_links, m_tables, m_rows);
            }
            json[changes ? "changes"_L1 : "plain"_L1] = forms;
        }
        return json;
    }

    LinksPtr m_links;
    const Journey& m_journey;
    std::stop_token m_stop;
    LinkTables m_tables;
    Pool m_rows;
    Layouter m_layouter;
};

} // namespace

Result<HandoutData> handoutDataOf(const LinksPtr& links, const HandoutStart& start, const std::stop_token& stop)
{
    const Journey& journey = links->journey();
    if (journey.timeline().steps().empty())
        return Failure{describeFate(journey.compilation(), journey.functionId())};
    for (const Step& step : journey.timeline().steps()) {
        if (const int count = step.changed ? int(step.snapshot->code().size()) : 0; count > mostStatements)
            return Failure{
                Sentences::tr("This function has %1 statements after %2, and a handout holds at most %3.")
                    .arg(QString::number(count), toQString(step.pass.toString()), QString::number(mostStatements))};
    }
    HandoutData data = Collector(links, stop).collect(start);
    if (stop.stop_requested())
        return Failure{Sentences::tr("The export was cancelled.")};
    return data;
}

} // namespace gimlet
