#include "contents/GraphView.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace gimlet {
namespace {

constexpr double graphMargin = 10;
constexpr double smallestScale = 0.02;
constexpr double largestScale = 4;
constexpr double smallestComfortableScale = 0.75;
/// Seeing all of a graph is worth smaller type.
constexpr double smallestScaleForWhole = 0.62;

constexpr double panStep = 80;
constexpr int motionMs = 240;
constexpr int roomForZoomButtons = 110;

} // namespace

GraphView::GraphView(IrPresenter& presenter) : RowView(presenter), m_presenter(presenter)
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    presenter.setMetrics(metrics());
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_motion.setDuration(motionMs);
    m_motion.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_motion, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&presenter, &IrPresenter::graphChanged, this, &GraphView::showContent);
    connect(&presenter, &IrPresenter::graphMarksChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&presenter, &IrPresenter::selectionChanged, this, &GraphView::noteSelectionPlace);
}

void GraphView::clear()
{
    releaseInBackground(std::exchange(m_graph, nullptr));
    m_selectionPlace.reset();
    setListing(nullptr);
}

void GraphView::showContent()
{
    // The old graph stays, faded, for the moment that the new one takes.
    viewport()->update();
    if (!m_presenter.graph() || m_presenter.graph() == m_graph)
        return;
    const bool followsOne = m_graph && m_keepsPlace;
    const QTransform earlier = transform();
    m_motion.stop();
    releaseInBackground(std::exchange(m_graph, m_presenter.graph()));
    setListing(m_graph->listing);
    if (std::exchange(m_function, m_presenter.function()) != m_presenter.function() || !m_keepsPlace) {
        m_placedByUser = false;
        m_selectionPlace.reset();
    }
    const RowMarks& selected = m_presenter.selected();
    const QRectF anchor = selected.empty() ? QRectF() : boundsOf(selected.begin()->first);
    if (m_selectionPlace && !anchor.isEmpty())
        m_offset += *m_selectionPlace - anchor.topLeft();
    else if (!(followsOne && holdSurvivors()) &&
             (!m_placedByUser || !transform().mapRect(picture().bounds()).intersects(viewport()->rect())))
        placeForReading();
    selected.empty() ? revealChanges() : reveal(selected);
    noteSelectionPlace();
    if (followsOne && earlier.m11() == m_scale)
        startMotion({earlier.dx(), earlier.dy()});
}

/// Of the ways to shift the new graph, takes the one that leaves most of the blocks in view where they were.
bool GraphView::holdSurvivors()
{
    std::vector<QPointF> shifts;
    for (const Graph::Node& node : m_graph->nodes) {
        const QRectF earlier = node.earlier ? GraphPainter::earlierBoundsOf(node) : QRectF();
        if (const QRectF now = picture().boundsOf(node); transform().mapRect(earlier).intersects(viewport()->rect()))
            shifts.emplace_back(earlier.center().x() - now.center().x(), earlier.top() - now.top());
    }
    const auto travel = [&](QPointF chosen) {
        double sum = 0;
        for (const QPointF shift : shifts)
            sum += std::sqrt((shift - chosen).manhattanLength());
        return sum;
    };
    if (shifts.empty())
        return false;
    m_offset += (std::ranges::min(shifts, {}, travel) * m_scale).toPoint();
    // Steps must not add up to a graph that has drifted out of a view in which it would fit.
    const QRectF all = transform().mapRect(picture().bounds());
    const auto into = [](double start, double length, int room) {
        return length > room ? 0 : std::clamp(start, 0.0, room - length) - start;
    };
    if (!m_placedByUser)
        m_offset += QPointF(into(all.left(), all.width(), viewport()->width()),
                            into(all.top(), all.height(), viewport()->height()))
                        .toPoint();
    return true;
}

void GraphView::revealChanges()
{
    RowMarks changed;
    for (auto row = listing()->nextChange(-1, 1); row; row = listing()->nextChange(*row, 1))
        changed[*row] = Evidence::Exact;
    reveal(changed);
}

void GraphView::startMotion(QPointF earlierOffset)
{
    m_shift = (earlierOffset - m_offset) / m_scale;
    const auto moves = [this](const Graph::Node& node) {
        return node.earlier &&
               (GraphPainter::earlierBoundsOf(node).topLeft() + m_shift - picture().boundsOf(node).topLeft())
                       .manhattanLength() > 3;
    };
    if (std::ranges::any_of(m_graph->nodes, moves))
        m_motion.start();
}

void GraphView::noteSelectionPlace()
{
    if (!isLive())
        return;
    const QRectF bounds = m_presenter.selected().empty() ? QRectF() : boundsOf(m_presenter.selected().begin()->first);
    m_selectionPlace = bounds.intersects(viewport()->rect()) ? std::optional(bounds.topLeft()) : std::nullopt;
}

QSizeF GraphView::scalesThatFit() const
{
    const QRectF bounds = picture().bounds();
    return {(viewport()->width() - 2 * graphMargin) / bounds.width(),
            (viewport()->height() - 2 * graphMargin) / bounds.height()};
}

void GraphView::centreAt(double scale)
{
    m_scale = std::clamp(scale, smallestScale, 1.0);
    m_offset = {std::round((viewport()->width() - picture().bounds().width() * m_scale) / 2), graphMargin};
    panBy({});
}

/// All of the graph if it can be read that way; otherwise its start.
void GraphView::placeForReading()
{
    const QSizeF scales = scalesThatFit();
    const double whole = std::min(scales.width(), scales.height());
    centreAt(whole >= smallestScaleForWhole ? whole : std::max(scales.width(), smallestComfortableScale));
    if (scales.width() < m_scale) {
        const QRectF start = transform().mapRect(picture().boundsOf(m_graph->nodes.front()));
        // No room is left empty on one side while the graph is cut off on the other.
        const QRectF all = transform().mapRect(picture().bounds());
        const double across = std::min(
            std::max(viewport()->width() / 2.0 - start.center().x(), viewport()->width() - graphMargin - all.right()),
            graphMargin - all.left());
        panBy({std::round(across), std::round(graphMargin - start.top())});
    }
}

void GraphView::fit()
{
    if (!m_graph)
        return;
    centreAt(std::min(scalesThatFit().width(), scalesThatFit().height()));
    m_placedByUser = false;
}

void GraphView::panBy(QPointF distance)
{
    if (!m_graph)
        return;
    // Some of the graph always stays in view.
    const QSizeF size = picture().bounds().size() * m_scale;
    const double kept = std::min({60.0, viewport()->width() / 2.0, viewport()->height() / 2.0});
    m_offset = {std::clamp(m_offset.x() + distance.x(), kept - size.width(), viewport()->width() - kept),
                std::clamp(m_offset.y() + distance.y(), kept - size.height(), viewport()->height() - kept)};
    noteSelectionPlace();
    viewport()->update();
}

void GraphView::zoomAround(QPointF fixed, double factor)
{
    const double scale = std::clamp(m_scale * factor, smallestScale, largestScale);
    m_offset = fixed - (fixed - m_offset) * (scale / m_scale);
    m_scale = scale;
    m_placedByUser = true;
    panBy({});
}

void GraphView::zoomBy(double factor)
{
    zoomAround(m_selectionPlace.value_or(viewport()->rect().center()), factor);
}

QRectF GraphView::boundsOf(int row) const
{
    const QRectF bounds = m_graph ? picture().boundsOfRow(row) : QRectF();
    return bounds.isEmpty() ? bounds : transform().mapRect(bounds);
}

QPointF GraphView::pointOf(TextPlace place) const
{
    const QRectF bounds = boundsOf(place.row);
    return {bounds.left() + (blockPadding + rows().xOf(place) + metrics().characterWidth / 2) * m_scale,
            bounds.center().y()};
}

std::optional<TextPlace> GraphView::placeAt(QPointF point) const
{
    return m_graph ? picture().placeAt(transform().inverted().map(point)) : std::nullopt;
}

void GraphView::scrollTo(TextPlace place, bool centre)
{
    const QRectF bounds = boundsOf(place.row);
    if (bounds.isEmpty())
        return;
    const QRectF view = QRectF(viewport()->rect()).adjusted(graphMargin, graphMargin, -graphMargin, -graphMargin);
    QPointF distance;
    if (bounds.left() < 0 || (bounds.right() > viewport()->width() && bounds.left() > view.left()))
        distance.rx() = std::max(view.left(), view.center().x() - bounds.width() / 2) - bounds.left();
    if (centre || bounds.top() < view.top() || bounds.bottom() > view.bottom())
        distance.ry() = view.top() + view.height() * 0.4 - bounds.top();
    panBy(distance.toPoint());
}

void GraphView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    const Theme& theme = Theme::of(palette());
    if (!m_graph) {
        painter.setPen(theme.faint);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Laying out the graph…"));
        return;
    }
    painter.setTransform(transform());
    GraphPainter(*m_graph, rows(), {isMoving() ? m_motion.currentValue().toDouble() : 1, m_shift})
        .paint(
            painter, transform().inverted().mapRect(QRectF(viewport()->rect())),
            [this](int row) { return stateOf(row); }, theme, m_presenter.graphMarks());
    painter.setOpacity(1);
    painter.resetTransform();
    if (!isLive()) {
        QColor veil = theme.paper;
        veil.setAlphaF(0.7F);
        painter.fillRect(viewport()->rect(), veil);
    } else if (const QString& caption = m_presenter.graphMarks().caption; !caption.isEmpty()) {
        painter.setFont(font());
        const QString text =
            fontMetrics().elidedText(caption, Qt::ElideRight, viewport()->width() - roomForZoomButtons);
        QRect strip(QPoint(), fontMetrics().size(0, text) + QSize(12, 6));
        strip.moveBottomLeft(viewport()->rect().bottomLeft());
        painter.fillRect(strip, theme.heading);
        painter.setPen(theme.text);
        painter.drawText(strip, Qt::AlignCenter, text);
    }
}

void GraphView::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_graph && !m_placedByUser) {
        placeForReading();
        reveal(m_presenter.selected());
    }
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAround(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
        return;
    }
    const QPoint distance = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    m_placedByUser = true;
    panBy(event->modifiers().testFlag(Qt::ShiftModifier) ? distance.transposed() : distance);
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    m_dragging = false;
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_dragPoint = event->position();
    else
        event->ignore();
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragPoint) {
        RowView::mouseMoveEvent(event);
        return;
    }
    m_dragging |= (event->position() - *m_dragPoint).manhattanLength() >= QApplication::startDragDistance();
    if (m_dragging) {
        m_placedByUser = true;
        viewport()->setCursor(Qt::ClosedHandCursor);
        panBy(event->position() - *std::exchange(m_dragPoint, event->position()));
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<QPointF> point = std::exchange(m_dragPoint, std::nullopt);
    viewport()->unsetCursor();
    if (const auto place = point && !m_dragging && event->button() == Qt::LeftButton ? placeAt(*point) : std::nullopt)
        click(*place, point->x() < boundsOf(place->row).left() + (blockPadding - 1) * m_scale);
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    const QMap<int, QPointF> pans{{Qt::Key_Left, {panStep, 0}},
                                  {Qt::Key_Right, {-panStep, 0}},
                                  {Qt::Key_Up, {0, panStep}},
                                  {Qt::Key_Down, {0, -panStep}}};
    if (event->modifiers().testFlag(Qt::ControlModifier) && pans.contains(event->key())) {
        m_placedByUser = true;
        panBy(pans[event->key()]);
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal) {
        zoomBy(zoomStep);
    } else if (event->key() == Qt::Key_Minus) {
        zoomBy(1 / zoomStep);
    } else if (event->key() == Qt::Key_0) {
        fit();
    } else {
        RowView::keyPressEvent(event);
    }
}

} // namespace gimlet
