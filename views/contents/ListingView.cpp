#include "contents/ListingView.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

#include <cmath>

namespace gimlet {
namespace {

constexpr int listingMargin = 16;

} // namespace

ListingView::ListingView(ListingPresenter& presenter) : RowView(presenter)
{
    horizontalScrollBar()->setSingleStep(int(metrics().characterWidth * 4));
}

void ListingView::showContent()
{
    const bool isNew = listing() != presenter().listing();
    setListing(presenter().listing());
    fitScrollBars();
    const RowMarks& selected = presenter().selected();
    const bool isOtherFunction = std::exchange(m_function, presenter().function()) != presenter().function();
    if (isNew && !selected.empty() && m_selectionOffset && !isOtherFunction) {
        verticalScrollBar()->setValue(selected.begin()->first - *m_selectionOffset);
    } else if (isOtherFunction || (isNew && presenter().homeRow() > 0)) {
        if (!boundsOf(presenter().homeRow()).intersects(viewport()->rect()) || selected.empty())
            verticalScrollBar()->setValue(presenter().homeRow());
        horizontalScrollBar()->setValue(0);
    }
    reveal(selected);
}

double ListingView::left() const
{
    return listingMargin - horizontalScrollBar()->value();
}

int ListingView::rowsInView() const
{
    return std::max(1, viewport()->height() / metrics().rowHeight);
}

void ListingView::fitScrollBars()
{
    const double width =
        listing() ? rows().gutterWidth() + listing()->textWidth() * metrics().characterWidth + listingMargin + 2 : 0;
    horizontalScrollBar()->setRange(0, int(width) - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, (listing() ? listing()->rowCount() : 0) - rowsInView());
    verticalScrollBar()->setPageStep(rowsInView());
}

QRectF ListingView::boundsOf(int row) const
{
    const double height = metrics().rowHeight;
    return {0, (row - verticalScrollBar()->value()) * height, double(viewport()->width()), height};
}

QPointF ListingView::pointOf(TextPlace place) const
{
    return {left() + rows().xOf(place) + metrics().characterWidth / 2, boundsOf(place.row).center().y()};
}

TextPlace ListingView::nearestPlace(QPointF point) const
{
    const int row = std::clamp(verticalScrollBar()->value() + int(std::floor(point.y() / metrics().rowHeight)), 0,
                               listing()->rowCount() - 1);
    return {row, rows().columnAt(row, point.x() - left())};
}

std::optional<TextPlace> ListingView::placeAt(QPointF point) const
{
    if (!listing() || listing()->rowCount() == 0 || point.y() >= boundsOf(listing()->rowCount()).top())
        return std::nullopt;
    return nearestPlace(point);
}

void ListingView::scrollTo(TextPlace place, bool centre)
{
    QScrollBar& bar = *verticalScrollBar();
    const int nearest = std::clamp(bar.value(), place.row - rowsInView() + 1, place.row);
    // A step to the next row scrolls by that row. Anything further shows what follows, too.
    bar.setValue(centre || std::abs(nearest - bar.value()) > 1 ? place.row - rowsInView() / 3 : nearest);
    const double x = pointOf(place).x();
    if (place.column > 0 && (x < listingMargin || x > viewport()->width() - 4 * listingMargin))
        horizontalScrollBar()->setValue(int(rows().xOf(place)) - viewport()->width() / 3);
}

void ListingView::paintEvent(QPaintEvent* /*event*/)
{
    if (!listing())
        return;
    QPainter painter(viewport());
    const Theme& theme = Theme::of(palette());
    const int first = verticalScrollBar()->value();
    for (int row = first; row <= first + rowsInView() && row < listing()->rowCount(); ++row) {
        const RowState state = stateOf(row);
        rows().paintBackground(painter, row, boundsOf(row), state, theme);
        rows().paintText(painter, row, {boundsOf(row), left()}, state, theme);
    }
    const RowMarks& selected = presenter().selected();
    m_selectionOffset = selected.empty() ? std::nullopt : std::optional(selected.begin()->first - first);
}

void ListingView::followMetrics()
{
    // The scroll bar's room is left free, or its coming would change the rows that made it come.
    presenter().setWidth(
        int((width() - listingMargin - verticalScrollBar()->sizeHint().width()) / metrics().characterWidth));
    fitScrollBars();
}

void ListingView::resizeEvent(QResizeEvent* /*event*/)
{
    followMetrics();
}

void ListingView::mousePressEvent(QMouseEvent* event)
{
    m_pressPoint.reset();
    m_dragging = false;
    if (event->button() != Qt::LeftButton) {
        event->ignore();
    } else if (listing() && listing()->rowCount() > 0) {
        m_pressPoint = event->position();
        m_pressPlace = nearestPlace(event->position() + QPointF(metrics().characterWidth / 2, 0));
    }
}

void ListingView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressPoint || !listing()) {
        RowView::mouseMoveEvent(event);
        return;
    }
    m_dragging |= (event->position() - *m_pressPoint).manhattanLength() >= QApplication::startDragDistance();
    if (m_dragging) {
        const TextPlace place = nearestPlace(event->position() + QPointF(metrics().characterWidth / 2, 0));
        pick(m_pressPlace, place);
        QScrollBar& bar = *verticalScrollBar();
        bar.setValue(std::clamp(bar.value(), place.row - rowsInView() + 1, place.row));
    }
}

void ListingView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const std::optional<QPointF> point = std::exchange(m_pressPoint, std::nullopt);
    if (const std::optional<TextPlace> place = point && !m_dragging ? placeAt(*point) : std::nullopt)
        click(*place, point->x() < listingMargin - 2);
}

} // namespace gimlet
