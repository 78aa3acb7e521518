#include "listings/Graph.h"
#include "process/Sentences.h"

#include <cmath>
#include <deque>
#include <span>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr std::size_t blocksDrawnWhole = 300;
constexpr std::size_t blocksAroundCentre = 80;
constexpr int widestRow = 72;
constexpr double labelScale = 0.9;

/// RTL marks no edge true or false, but a conditional jump has one that is taken and one that falls through.
bool isBranch(Form form, std::span<const Edge> edges)
{
    const auto isOrdinary = [](const Edge& edge) {
        return !edge.is(EdgeKind::Abnormal) && !edge.is(EdgeKind::Exception);
    };
    return form == Form::Rtl && edges.size() == 2 && std::ranges::all_of(edges, isOrdinary) &&
           edges[0].is(EdgeKind::Fallthrough) != edges[1].is(EdgeKind::Fallthrough);
}

Graph::Arrow describe(Form form, std::span<const Edge> edges, const Edge& edge)
{
    Graph::Arrow arrow;
    if (edge.is(EdgeKind::Exception))
        return {EdgeLook::Exception, false, Sentences::tr("throws")};
    if (edge.is(EdgeKind::Sibcall))
        return {EdgeLook::Abnormal, false, Sentences::tr("tail call")};
    if (edge.is(EdgeKind::Abnormal) || edge.is(EdgeKind::Fake))
        return {EdgeLook::Abnormal, false, edge.is(EdgeKind::Fake) ? Sentences::tr("fake") : Sentences::tr("abnormal")};
    if (edge.is(EdgeKind::True))
        arrow = {EdgeLook::True, false, Sentences::tr("true")};
    else if (edge.is(EdgeKind::False))
        arrow = {EdgeLook::False, false, Sentences::tr("false")};
    else if (isBranch(form, edges) && edge.is(EdgeKind::Fallthrough))
        arrow = {EdgeLook::False, false, Sentences::tr("falls")};
    else if (isBranch(form, edges))
        arrow = {EdgeLook::True, false, Sentences::tr("jumps")};
    // Halves go to the even number, or 15.5% and 84.5% would make 101.
    if (edge.permille && edges.size() > 1)
        arrow.label = u"%1 %2%"_s.arg(arrow.label).arg(std::lrint(*edge.permille / 10.0)).trimmed();
    return arrow;
}

/// The blocks nearest to `centre`, whichever way the edges run.
std::set<BlockIndex> neighbourhood(const Snapshot& snapshot, BlockIndex centre)
{
    std::unordered_map<BlockIndex, std::vector<BlockIndex>> neighbours;
    for (const Block& block : snapshot.blocks) {
        for (const Edge& edge : block.successors) {
            neighbours[block.index].push_back(edge.to);
            neighbours[edge.to].push_back(block.index);
        }
    }
    std::set<BlockIndex> near{centre};
    for (std::deque<BlockIndex> pending{centre}; !pending.empty(); pending.pop_front()) {
        for (const BlockIndex neighbour : neighbours[pending.front()]) {
            // A block with hundreds of edges would bring them all, so it stays at the rim unless it is asked for.
            const bool isHub = neighbours[neighbour].size() > blocksAroundCentre / 2;
            if (near.size() < blocksAroundCentre && !isHub && near.insert(neighbour).second)
                pending.push_back(neighbour);
        }
    }
    return near;
}

class Maker {
public:
    Maker(std::shared_ptr<const IrListing> listing, GraphMetrics metrics)
        : m_metrics(metrics), m_loops(listing->loops()), m_changes(listing->changes().get())
    {
        m_graph.listing = std::move(listing);
    }

    /// With no centre, nothing is cut.
    Graph make(std::optional<int> centreRow)
    {
        m_cutsRows = centreRow.has_value();
        const std::vector<IrListing::BlockRows>& blocks = m_graph.listing->blocks();
        std::set<BlockIndex> rim;
        if (centreRow && blocks.size() > blocksDrawnWhole) {
            const auto centre =
                std::ranges::find_if(blocks, [&](const auto& rows) { return *centreRow < rows.first + rows.count; });
            m_part =
                neighbourhood(m_graph.listing->snapshot(), centre == blocks.end() ? entryBlock : centre->block->index);
            m_graph.partOfBlocks =
                int(std::ranges::count_if(*m_part, [](BlockIndex index) { return index > exitBlock; }));
            forEachDrawnEdge([&](const Block& from, const Edge& edge) { rim.insert({from.index, edge.to}); });
        }
        for (const IrListing::BlockRows& rows : blocks) {
            if (isWhole(rows.block->index) || rim.contains(rows.block->index))
                addNode(rows);
        }
        forEachDrawnEdge([this](const Block& from, const Edge& edge) { addArrow(from, edge); });
        return std::move(m_graph);
    }

private:
    [[nodiscard]] bool isWhole(BlockIndex index) const { return !m_part || m_part->contains(index); }

    template <class Action>
    void forEachDrawnEdge(const Action& action) const
    {
        for (const Block& block : m_graph.listing->snapshot().blocks) {
            // Passes reorder a block's edges, and the layout follows their order.
            for (const bool isFalse : {false, true}) {
                for (const Edge& edge : block.successors) {
                    if ((edge.is(EdgeKind::False) || edge.is(EdgeKind::Fallthrough)) == isFalse &&
                        (isWhole(block.index) || isWhole(edge.to)))
                        action(block, edge);
                }
            }
        }
    }

    int groupOf(std::optional<LoopId> loop)
    {
        if (!loop)
            return noGroup;
        if (!m_groups.contains(*loop)) {
            const int parent = groupOf(m_loops.loops[*loop].parent);
            m_groups[*loop] = int(m_graph.shape.groups.size());
            m_graph.shape.groups.push_back(parent);
            m_graph.loopDepths.push_back(parent == noGroup ? 1 : m_graph.loopDepths[std::size_t(parent)] + 1);
        }
        return m_groups[*loop];
    }

    [[nodiscard]] int widthOf(double characters) const { return int(std::ceil(characters * m_metrics.characterWidth)); }

    void addNode(const IrListing::BlockRows& rows)
    {
        const BlockIndex index = rows.block->index;
        const bool isStub = index <= exitBlock || !isWhole(index);
        const int gutter = m_graph.listing->gutterWidth() > 0 ? m_graph.listing->gutterWidth() + 1 : 0;
        const int characters = isStub ? int(m_graph.listing->text(rows.first).size()) + (index <= exitBlock ? 0 : 2)
                                      : (m_cutsRows ? std::min(rows.width, widestRow) : rows.width) + gutter;
        const RowChange change = m_changes ? m_changes->blockAt(index, Side::Both).second : RowChange::None;
        const auto loop = m_loops.innermost.find(index);
        // A block that is gone is listed after the one that it followed, and stays in its loop.
        if (change != RowChange::Removed || rows.block->loopDepth != m_lastDepth)
            m_lastLoop = loop == m_loops.innermost.end() ? std::nullopt : std::optional(loop->second);
        m_lastDepth = rows.block->loopDepth;
        m_boxes[index] = int(m_graph.nodes.size());
        m_graph.nodes.push_back({rows, isStub, change, {}});
        m_graph.shape.boxes.push_back({widthOf(characters) + 2 * blockPadding,
                                       (isStub ? 1 : rows.count) * m_metrics.rowHeight + (isStub ? 0 : 2),
                                       groupOf(m_lastLoop)});
    }

    [[nodiscard]] Graph::Arrow arrowOf(const Block& from, const Edge& edge) const
    {
        std::size_t present = from.successors.size();
        if (m_changes && m_changes->overlay.removedEdgesFrom.contains(from.index))
            present = m_changes->overlay.removedEdgesFrom.at(from.index);
        if (std::size_t(&edge - from.successors.data()) >= present) {
            const bool touchesGone = m_changes->overlay.removedBlocks.contains(from.index) ||
                                     m_changes->overlay.removedBlocks.contains(edge.to);
            return {EdgeLook::Plain, false,
                    touchesGone                  ? QString()
                    : m_changes->base.comparison ? Sentences::tr("the other's")
                                                 : Sentences::tr("removed"),
                    RowChange::Removed};
        }
        Graph::Arrow arrow =
            describe(m_graph.listing->snapshot().form, std::span(from.successors).first(present), edge);
        arrow.isBack = m_loops.backEdges.contains({from.index, edge.to});
        if (m_changes && m_changes->overlay.addedEdges.contains({from.index, edge.to})) {
            arrow.change = RowChange::Added;
            arrow.label = arrow.label.isEmpty() ? u"+"_s : "+ "_L1 + arrow.label;
        }
        return arrow;
    }

    void addArrow(const Block& from, const Edge& edge)
    {
        if (!m_boxes.contains(edge.to))
            return;
        const Graph::Arrow arrow = arrowOf(from, edge);
        const bool isMainRoad = from.successors.size() == 1 || edge.permille.value_or(0) > 500;
        m_graph.shape.arrows.push_back(
            {m_boxes[from.index], m_boxes[edge.to], int(arrow.isBack), isMainRoad && !arrow.isBack ? 4 : 1,
             arrow.label.isEmpty() ? 0 : widthOf(labelScale * double(arrow.label.size() + 1)),
             m_metrics.rowHeight - 4});
        m_graph.arrows.push_back(arrow);
        m_graph.arrows.back().ends = {from.index, edge.to};
    }

    GraphMetrics m_metrics;
    const Loops& m_loops;
    const Changes* m_changes;
    std::optional<LoopId> m_lastLoop;
    int m_lastDepth = 0;
    bool m_cutsRows = true;
    Graph m_graph;
    std::optional<std::set<BlockIndex>> m_part;
    std::unordered_map<BlockIndex, int> m_boxes;
    std::unordered_map<LoopId, int> m_groups;
};

} // namespace

const Graph::Node* Graph::nodeOfRow(int row) const
{
    const auto found =
        std::ranges::upper_bound(nodes, row, {}, [](const Node& node) { return node.rows.first + node.rows.count; });
    return found != nodes.end() && found->rows.first <= row ? &*found : nullptr;
}

void Graph::follow(const Graph& earlier)
{
    const IrListing& before = *earlier.listing;
    const Timeline& timeline = listing->journey().timeline();
    if (partOfBlocks || earlier.partOfBlocks ||
        before.journey().function().symbol != listing->journey().function().symbol)
        return;
    const bool isSameRun = &before.journey().timeline() == &timeline;
    const BlockMatching blocks = (isSameRun ? diffOfSteps(timeline, before.step(), listing->step())
                                            : diffOfBuilds(before.journey().timeline()[before.step()].snapshot,
                                                           timeline[listing->step()].snapshot, {}))
                                     .blocks;
    std::unordered_map<BlockIndex, Placement::Frame> frames;
    for (std::size_t index = 0; index < earlier.nodes.size(); ++index)
        frames[earlier.nodes[index].rows.block->index] = earlier.placement->boxes[index];
    const Changes* changes = listing->changes().get();
    const bool showsWhatWentSince =
        changes && isSameRun && !changes->base.comparison && changes->diff.before == timeline[before.step()].snapshot;
    for (Node& node : nodes) {
        const BlockIndex index = node.rows.block->index;
        const OptionalBlock was = node.change != RowChange::Removed ? blocks.before(index)
                                  : showsWhatWentSince              ? changes->blockAt(index, Side::Before).first
                                                                    : OptionalBlock();
        if (was && frames.contains(*was))
            node.earlier = frames[*was];
    }
}

GraphMarks markDominators(const Graph& graph, const RowMarks& rows)
{
    std::set<const Graph::Node*> nodes;
    for (const auto& [row, evidence] : rows) {
        if (!isGuess(evidence) && graph.listing->row(row).change != RowChange::Removed)
            nodes.insert(graph.nodeOfRow(row));
    }
    if (nodes.size() != 1 || !*nodes.begin())
        return {};
    const BlockIndex block = (*nodes.begin())->rows.block->index;
    const Loops& loops = graph.listing->loops();
    GraphMarks marks{block, loops.dominatorsOf(block)};
    // That the entry dominates the first block is no news.
    if (marks.dominators.size() == 1 && loops.depthOf(block) == 0)
        marks.dominators.clear();
    QStringList names;
    for (const BlockIndex dominator : marks.dominators)
        names << nameOf(dominator);
    marks.caption = names.isEmpty()
                        ? QString()
                        : Sentences::tr("%1: loop depth %2, dominated by %3")
                              .arg(nameOf(block), QString::number(loops.depthOf(block)), names.join(", "_L1));
    return marks;
}

Graph makeGraph(std::shared_ptr<const IrListing> listing, GraphMetrics metrics, int centreRow)
{
    return Maker(std::move(listing), metrics).make(centreRow);
}

Graph makeWholeGraph(std::shared_ptr<const IrListing> listing, GraphMetrics metrics)
{
    return Maker(std::move(listing), metrics).make(std::nullopt);
}

} // namespace gimlet
