#include "presenters/IrPresenter.h"

#include "links/Wording.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int mostRowsMatchedAtOnce = 1500;

} // namespace

IrPresenter::IrPresenter(Navigator& navigator, Baseline& baseline, Annotator& annotator, Layouter& layouter, Form form)
    : ListingPresenter(navigator), m_baseline(baseline), m_annotator(annotator), m_layouter(layouter), m_form(form),
      m_style(form == Form::Rtl ? IrStyle::Text : IrStyle::Graph)
{
    connect(&baseline, &Baseline::changed, this, &IrPresenter::refresh);
    connect(&annotator, &Annotator::changed, this, &IrPresenter::remarksChanged);
    for (const auto signal : {&ListingPresenter::contentChanged, &ListingPresenter::runChanged})
        connect(this, signal, this, &IrPresenter::markGraph);
    connect(this, &IrPresenter::graphChanged, this, &IrPresenter::markGraph);
    connect(this, &ListingPresenter::selectionChanged, this, [this] {
        m_chosenHeading.reset();
        markGraph();
        if (!selected().empty())
            drawAround(selected().begin()->first);
    });
}

QString IrPresenter::title() const
{
    if (m_form == Form::Rtl)
        return u"RTL"_s;
    return m_listing && m_listing->snapshot().form == Form::Generic ? u"GENERIC"_s : u"GIMPLE"_s;
}

void IrPresenter::setStyle(IrStyle style)
{
    m_style = style;
    refresh();
}

void IrPresenter::setMetrics(GraphMetrics metrics)
{
    if (std::exchange(m_metrics, metrics) != metrics && m_listing) {
        dropGraph();
        refresh();
    }
}

void IrPresenter::setPinned(bool pinned)
{
    m_pinned.reset();
    if (pinned && m_step && navigator().links())
        m_pinned = navigator().links()->journey().timeline()[*m_step].pass;
    refresh();
}

void IrPresenter::pinLike(const IrPresenter& other)
{
    m_pinned = other.m_pinned;
    m_pinned ? refresh() : setPinned(true);
}

std::optional<StepId> IrPresenter::chooseStep(const Timeline& timeline) const
{
    return m_pinned ? timeline.find(*m_pinned)
                    : timeline.stepShownIn(m_form, navigator().step(), m_style == IrStyle::Graph);
}

QString IrPresenter::subtitleFor(const Timeline& timeline) const
{
    const PassId& pass = timeline[*m_step].pass;
    if (pass.is(PassFamily::Rtl, finalInsnsFileName))
        return tr("final insns");
    if (timeline[*m_step].snapshot->form == Form::Generic)
        return tr("from the front end");
    return (m_pinned ? tr("pinned after %1") : tr("after %1"))
        .arg(toQString(pass.family == PassFamily::Ipa ? pass.toString() : pass.name));
}

ListingPresenter::Content IrPresenter::present()
{
    const LinksPtr& links = navigator().links();
    m_step = links ? chooseStep(links->journey().timeline()) : std::nullopt;
    m_showsGraph = false;
    if (!m_step) {
        forget();
        const QString skipped =
            m_pinned && links ? tr("The pass %1 did not visit this function.").arg(toQString(m_pinned->toString()))
                              : QString();
        return {nullptr, {}, skipped.isEmpty() ? fateMessage() : skipped.toHtmlEscaped(), {}};
    }

    const Timeline& timeline = links->journey().timeline();
    const Snapshot& snapshot = *timeline[*m_step].snapshot;
    const QString failure = std::exchange(m_layoutFailure, {});
    m_lacksLayout = !failure.isEmpty();
    m_showsGraph = m_style == IrStyle::Graph && snapshot.hasGraph && failure.isEmpty();
    const IrStyle style = m_style == IrStyle::Graph && !m_showsGraph ? IrStyle::Text : m_style;
    const ChangesPtr changes =
        m_changes.get(links, *m_step, m_baseline.isShown() ? m_baseline.baseOf(*m_step) : std::nullopt);
    if (!m_showsGraph)
        releaseInBackground(std::exchange(m_earlierGraph, nullptr));
    if (!m_listing || !m_listing->shows(links, *m_step, style, changes)) {
        releaseInBackground(
            std::exchange(m_listing, std::make_shared<const IrListing>(links, *m_step, style, changes)));
        dropGraph();
    }
    if (m_showsGraph && (m_centreRow || (!m_graph && !m_layoutJob.isRunning()))) {
        dropGraph();
        m_graphNotice = layOut(std::exchange(m_centreRow, std::nullopt).value_or(-1));
    }

    QStringList notices;
    if (m_showsGraph)
        notices << m_graphNotice;
    else if (!failure.isEmpty())
        notices << tr("The graph could not be laid out: %1").arg(failure);
    else if (m_style == IrStyle::Graph)
        notices << (m_form == Form::Rtl ? tr("GCC no longer keeps a graph at this pass.")
                                        : tr("GCC has not built the graph yet."));
    if (snapshot.notUnderstood > 0)
        notices << tr("Gimlet does not understand %n line(s) here, and shows them as they are.", nullptr,
                      snapshot.notUnderstood);
    const bool namesBase = changes && (changes->base.comparison || changes->base.step.next() != m_step);
    return {m_listing,
            namesBase ? u"%1, %2"_s.arg(subtitleFor(timeline), changes->title) : subtitleFor(timeline),
            {},
            notices.join(u' ').trimmed()};
}

void IrPresenter::forget()
{
    dropGraph();
    m_changes.clear();
    releaseInBackground(std::pair(std::exchange(m_listing, nullptr), std::exchange(m_earlierGraph, nullptr)));
}

void IrPresenter::dropGraph()
{
    m_layoutJob.cancel();
    m_chosenHeading.reset();
    releaseInBackground(std::exchange(m_graph, nullptr));
}

QString IrPresenter::layOut(int centreRow)
{
    if (const RowMarks marks = centreRow < 0 ? m_listing->marks(navigator().selection().focus) : RowMarks();
        !marks.empty())
        centreRow = marks.begin()->first;
    Graph graph = makeGraph(m_listing, m_metrics, centreRow);
    const std::optional<int> part = graph.partOfBlocks;
    const auto complete = [&layouter = m_layouter, graph, earlier = m_earlierGraph](const std::stop_token& stop) {
        const LayoutResult result = layouter.place(graph.shape, stop);
        Graph placed = graph;
        placed.placement = result.placement;
        if (placed.placement && earlier)
            placed.follow(*earlier);
        return placed.placement ? Result<Graph>(std::move(placed)) : Failure{result.failure};
    };
    // Following the earlier graph takes a matching of the two.
    if (m_listing->rowCount() <= mostRowsMatchedAtOnce && m_layouter.remembered(graph.shape)) {
        publish(complete({}));
    } else {
        m_neighbourJob.cancel();
        m_layoutJob.start(complete, [this](Result<Graph> placed) {
            const bool isPlaced = bool(placed);
            publish(std::move(placed));
            isPlaced ? Q_EMIT graphChanged() : refresh();
        });
    }
    if (!part)
        return {};
    return tr("This graph is too large to draw at once: these are %1 of its %2 blocks, around the selection. Click a "
              "block at the rim to go on.")
        .arg(*part)
        .arg(m_listing->blocks().size() - 2);
}

void IrPresenter::publish(Result<Graph> graph)
{
    if (!graph) {
        m_layoutFailure = graph.failure().message;
        return;
    }
    m_graph = std::make_shared<const Graph>(std::move(*graph));
    releaseInBackground(std::exchange(m_earlierGraph, m_graph));
    prepareNeighbours();
}

void IrPresenter::markGraph()
{
    m_graphMarks = {};
    if (m_graph && m_graph->listing == listing()) {
        m_graphMarks =
            markDominators(*m_graph, m_chosenHeading ? RowMarks{{*m_chosenHeading, Evidence::Exact}} : selected());
        for (const auto& [row, evidence] : running()) {
            if (const Graph::Node* node = m_graph->nodeOfRow(row))
                addLink(m_graphMarks.running, node->rows.block->index, evidence);
        }
        if (run() && run()->position())
            m_graphMarks.taken = takenEdges(*navigator().links(), m_listing->step(), run()->trail());
    }
    Q_EMIT graphMarksChanged();
}

/// The next key press most likely asks for one of these.
void IrPresenter::prepareNeighbours()
{
    if (m_pinned || m_graph->partOfBlocks)
        return;
    std::vector<std::pair<StepId, std::optional<Base>>> neighbours;
    const Timeline& timeline = navigator().links()->journey().timeline();
    for (const auto& [direction, changedOnly] : {std::pair(1, true), {-1, true}, {1, false}, {-1, false}}) {
        const std::optional<StepId> step = timeline.neighbour(*m_step, direction, changedOnly);
        if (step && timeline[*step].snapshot->hasGraph &&
            timeline[*step].snapshot->form == timeline[*m_step].snapshot->form)
            neighbours.emplace_back(*step, m_baseline.isShown() ? m_baseline.baseOf(*step) : std::nullopt);
    }
    const auto work = [&layouter = m_layouter, links = navigator().links(), neighbours,
                       metrics = m_metrics](const std::stop_token& stop) {
        for (const auto& [step, base] : neighbours) {
            if (stop.stop_requested())
                break;
            const ChangesPtr changes = base ? std::make_shared<const Changes>(links->journey(), step, *base) : nullptr;
            layouter.place(
                makeGraph(std::make_shared<const IrListing>(links, step, IrStyle::Graph, changes), metrics, -1).shape,
                stop);
        }
        return true;
    };
    m_neighbourJob.start(work, [](bool) {});
}

void IrPresenter::drawAround(int row)
{
    if (!m_graph || !m_graph->partOfBlocks)
        return;
    const Graph::Node* node = m_graph->nodeOfRow(row);
    if (node && (!node->isStub || node->rows.block->index <= exitBlock))
        return;
    m_centreRow = row;
    refresh();
    Q_EMIT jumped(row);
}

QString IrPresenter::markedName() const
{
    const Selection& selection = navigator().selection();
    const auto* picked = std::get_if<StatementAt>(&selection.focus);
    if (!picked || !m_listing)
        return {};
    // A pass may give an SSA name to another value, but a register stays what it is.
    const Snapshot* pickedIn = navigator().links()->journey().timeline()[picked->step].snapshot.get();
    return pickedIn == m_listing->journey().timeline()[m_listing->step()].snapshot.get() ||
                   (pickedIn->form == Form::Rtl && m_form == Form::Rtl)
               ? selection.name
               : QString();
}

std::vector<const PlacedRemark*> IrPresenter::remarksOn(const Row& row) const
{
    const auto* at = std::get_if<StatementAt>(&row.focus);
    return at ? m_annotator.remarksOn(*at) : std::vector<const PlacedRemark*>();
}

void IrPresenter::select(TextPlace place, Navigator::Move move)
{
    const Row row = listing()->row(place.row);
    navigator().select(row.focus, move, row.nameAt(place.column));
    if (row.style == RowStyle::Heading) {
        m_chosenHeading = place.row;
        markGraph();
    }
    drawAround(place.row);
}

} // namespace gimlet
