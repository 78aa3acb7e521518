#include "painting/GraphPainter.h"

#include "painting/Zoom.h"
#include "process/Sentences.h"

#include <QPainterPath>

namespace gimlet {
namespace {

constexpr double smallestReadableScale = 0.35;
constexpr double cornerRadius = 3;

QPointF toPoint(Placement::Point point)
{
    return {point.x, point.y};
}

QRectF toRect(const Placement::Frame& frame)
{
    return {toPoint(frame.topLeft), toPoint(frame.bottomRight)};
}

bool isReadable(const QPainter& painter)
{
    return painter.worldTransform().m11() >= smallestReadableScale;
}

/// Each kind has its own stroke or label as well as its own colour.
QPen penFor(const Graph::Arrow& arrow, const Theme& theme)
{
    const double width = arrow.isBack ? 2.8 : 1.3;
    if (arrow.change == RowChange::Removed)
        return {theme.bad, width, Qt::DashLine};
    switch (arrow.look) {
    case EdgeLook::True:
        return {theme.good, width};
    case EdgeLook::False:
        return {theme.bad, width};
    case EdgeLook::Exception:
        return {theme.caution, width, Qt::DashLine};
    case EdgeLook::Abnormal:
        return {theme.abnormalEdge, width, Qt::DotLine};
    case EdgeLook::Plain:
        break;
    }
    return {arrow.isBack ? theme.accent : theme.edge, width};
}

} // namespace

QRectF GraphPainter::bounds() const
{
    return {QPointF(), toPoint(m_graph.placement->size)};
}

QRectF GraphPainter::boundsOf(const Graph::Node& node) const
{
    const QRectF box = toRect(m_graph.placement->boxes[std::size_t(&node - m_graph.nodes.data())]);
    const QPointF remaining =
        node.earlier ? (earlierBoundsOf(node).topLeft() + m_motion.shift - box.topLeft()) * (1 - m_motion.progress)
                     : QPointF();
    return {QPointF((box.topLeft() + remaining).toPoint()), box.size()};
}

QRectF GraphPainter::earlierBoundsOf(const Graph::Node& node)
{
    return toRect(*node.earlier);
}

QRectF GraphPainter::boundsOfRow(int row) const
{
    const Graph::Node* node = m_graph.nodeOfRow(row);
    if (!node)
        return {};
    const QRectF box = boundsOf(*node);
    const double height = m_rows.metrics().rowHeight;
    return node->isStub ? box : QRectF(box.left(), box.top() + (row - node->rows.first) * height, box.width(), height);
}

std::optional<TextPlace> GraphPainter::placeAt(QPointF point) const
{
    for (const Graph::Node& node : m_graph.nodes) {
        const QRectF box = boundsOf(node);
        if (!box.contains(point))
            continue;
        const int offset = std::min(int((point.y() - box.top()) / m_rows.metrics().rowHeight), node.rows.count - 1);
        const int row = node.rows.first + (node.isStub ? 0 : offset);
        return TextPlace{row, m_rows.columnAt(row, point.x() - box.left() - blockPadding)};
    }
    return std::nullopt;
}

void GraphPainter::paint(QPainter& painter, const QRectF& visible, const std::function<RowState(int)>& stateOf,
                         const Theme& theme, const GraphMarks& marks) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    // Edges have no place in between, so they and the new blocks appear as the others arrive.
    const double arriving = m_motion.progress * m_motion.progress;
    painter.setOpacity(arriving);
    paintLoops(painter, theme);
    painter.setFont(m_rows.smallFont());
    for (std::size_t index = 0; index < m_graph.arrows.size(); ++index)
        paintArrow(painter, index, visible, marks, theme);
    for (const Graph::Node& node : m_graph.nodes) {
        if (!boundsOf(node).intersects(visible))
            continue;
        painter.setOpacity(node.earlier ? 1 : arriving);
        if (node.isStub)
            paintStub(painter, node, theme);
        else
            paintBlock(painter, node, visible, stateOf, theme);
        paintMarks(painter, node, marks, theme);
    }
}

void GraphPainter::paintMarks(QPainter& painter, const Graph::Node& node, const GraphMarks& marks,
                              const Theme& theme) const
{
    const BlockIndex block = node.rows.block->index;
    const QRectF box = boundsOf(node);
    const double radius = node.isStub ? box.height() / 2 : cornerRadius;
    const auto dominator = std::ranges::find(marks.dominators, block);
    const bool dominates = dominator != marks.dominators.end();
    painter.setBrush(Qt::NoBrush);
    if (dominates || marks.selected == OptionalBlock(block)) {
        painter.setPen(QPen(theme.accent, dominates ? 1 : 1.8));
        painter.drawRoundedRect(box, radius, radius);
    }
    if (const auto running = std::ranges::find(marks.running, block, &Link<BlockIndex>::target);
        running != marks.running.end()) {
        painter.setPen(runningPen(running->evidence, 3, theme));
        painter.drawRoundedRect(box.adjusted(-2, -2, 2, 2), radius + 2, radius + 2);
    }
    if (!dominates || !isReadable(painter))
        return;
    // These are the textbooks' abbreviations, in any language.
    const QString word = dominator == marks.dominators.begin() ? QStringLiteral("idom") : QStringLiteral("dom");
    painter.setFont(m_rows.smallFont());
    QRectF tag(QPointF(), painter.fontMetrics().size(0, word) + QSize(10, 0));
    tag.moveTopRight(box.topRight() + QPointF(node.isStub ? tag.width() - 8 : 4, -tag.height() / 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter.setPen(theme.onAccent);
    painter.drawText(tag, Qt::AlignCenter, word);
}

void GraphPainter::paintLoops(QPainter& painter, const Theme& theme) const
{
    // The room above a loop's blocks does not grow with the zoom.
    QFont font = m_rows.smallFont();
    font.setPointSizeF(font.pointSizeF() / std::max(1.0, zoom()));
    painter.setFont(font);
    for (std::size_t index = 0; index < m_graph.loopDepths.size(); ++index) {
        const QRectF frame = toRect(m_graph.placement->groups[index]);
        painter.setPen(theme.loopBorder);
        painter.setBrush(theme.loop);
        painter.drawRoundedRect(frame, 6, 6);
        const int depth = m_graph.loopDepths[index];
        painter.setPen(theme.accent);
        if (isReadable(painter)) {
            painter.drawText(frame.adjusted(7, 2, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                             depth == 1 ? Sentences::tr("loop") : Sentences::tr("loop, depth %1").arg(depth));
        }
    }
}

void GraphPainter::paintArrow(QPainter& painter, std::size_t index, const QRectF& visible, const GraphMarks& marks,
                              const Theme& theme) const
{
    const Placement::Route& route = m_graph.placement->routes[index];
    const Graph::Arrow& arrow = m_graph.arrows[index];
    const QPen pen = penFor(arrow, theme);
    QPainterPath path;
    for (std::size_t at = 0; at + 3 < route.curve.size(); at += 3) {
        QPainterPath piece(toPoint(route.curve[at]));
        piece.cubicTo(toPoint(route.curve[at + 1]), toPoint(route.curve[at + 2]), toPoint(route.curve[at + 3]));
        if (piece.controlPointRect().adjusted(-4, -4, 4, 4).intersects(visible))
            path.addPath(piece);
    }
    if (arrow.change != RowChange::None)
        painter.strokePath(
            path, QPen(arrow.change == RowChange::Added ? theme.addedPaper : theme.removedPaper, pen.widthF() + 7));
    if (const auto taken = std::ranges::find(marks.taken, arrow.ends, &Link<BlockEdge>::target);
        taken != marks.taken.end()) {
        QPen halo = runningPen(taken->evidence, pen.widthF() + 6, theme);
        halo.setCapStyle(Qt::FlatCap);
        if (isGuess(taken->evidence))
            halo.setDashPattern({0.6, 0.6});
        painter.strokePath(path, halo);
    }
    painter.strokePath(path, pen);

    const QPointF base = toPoint(route.curve.back());
    const QPointF along = toPoint(route.tip) - base;
    const QPointF across = QPointF(-along.y(), along.x()) * (arrow.isBack ? 0.62 : 0.45);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    if (visible.adjusted(-12, -12, 12, 12).contains(base))
        painter.drawConvexPolygon(QPolygonF{{base + across, base + along, base - across}});

    const QRectF label(toPoint(route.labelCentre) - QPointF(300, 30), QSizeF(600, 60));
    if (!arrow.label.isEmpty() && isReadable(painter) && label.intersects(visible)) {
        painter.setPen(pen.color());
        painter.drawText(label, Qt::AlignCenter, arrow.label);
    }
}

void GraphPainter::paintStub(QPainter& painter, const Graph::Node& node, const Theme& theme) const
{
    const QRectF box = boundsOf(node);
    const bool hidesCode = node.rows.block->index > exitBlock;
    painter.setPen(QPen(hidesCode ? theme.accent : theme.border, 1, hidesCode ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(theme.heading);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(hidesCode ? theme.accent : theme.faint);
    painter.setFont(m_rows.smallFont());
    if (isReadable(painter))
        painter.drawText(box, Qt::AlignCenter,
                         m_rows.row(node.rows.first).text + (hidesCode ? QStringLiteral(" …") : QString()));
}

void GraphPainter::paintBlock(QPainter& painter, const Graph::Node& node, const QRectF& visible,
                              const std::function<RowState(int)>& stateOf, const Theme& theme) const
{
    const QRectF box = boundsOf(node);
    const double height = m_rows.metrics().rowHeight;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(box);
    painter.fillRect(box, theme.paper);
    const int first = std::max(0, int((visible.top() - box.top()) / height));
    const int last = std::min(node.rows.count - 1, int((visible.bottom() - box.top()) / height));
    for (int offset = first; offset <= last; ++offset) {
        const int row = node.rows.first + offset;
        const QRectF bounds(box.left(), box.top() + offset * height, box.width(), height);
        const RowState state = stateOf(row);
        if (isReadable(painter) || state.selected || state.hovered || offset == 0)
            m_rows.paintBackground(painter, row, bounds, state, theme);
        if (!isReadable(painter))
            continue;
        m_rows.paintText(painter, row, {bounds, box.left() + blockPadding}, state, theme);
        if (m_rows.xOf({row, int(m_rows.row(row).text.size())}) > box.width() - blockPadding) {
            const QRectF end(bounds.right() - 2 * blockPadding, bounds.top(), 2 * blockPadding, height);
            painter.fillRect(end, state.selected && !isGuess(*state.selected) ? theme.linked : theme.paper);
            painter.setPen(theme.faint);
            painter.drawText(end, Qt::AlignCenter, QStringLiteral("…"));
        }
    }
    painter.restore();
    painter.setPen(node.change == RowChange::Added     ? QPen(theme.good, 1.8)
                   : node.change == RowChange::Removed ? QPen(theme.bad, 1.4, Qt::DashLine)
                                                       : QPen(theme.edge, 0.7));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, cornerRadius, cornerRadius);
}

} // namespace gimlet
