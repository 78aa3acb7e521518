#include "contents/RowView.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int wholeRow = 1 << 24;

std::optional<Evidence> markOf(const RowMarks& marks, int row)
{
    const auto found = marks.find(row);
    return found == marks.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

RowView::RowView(ListingPresenter& presenter) : m_presenter(presenter)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    m_hoverRest.setSingleShot(true);
    m_hoverRest.setInterval(hoverRestMs);
    connect(&m_hoverRest, &QTimer::timeout, this, [this] { reveal(m_presenter.hovered()); });
    connect(&presenter, &ListingPresenter::hoverChanged, this, [this] {
        m_hoverRest.start();
        viewport()->update();
    });
    connect(&presenter, &ListingPresenter::selectionChanged, this, [this] {
        const RowMarks& selected = m_presenter.selected();
        if (!selected.empty() && !(m_current && selected.contains(m_current->row)))
            m_current.reset();
        reveal(selected);
        viewport()->update();
    });
    for (const auto signal : {&ListingPresenter::remarksChanged, &ListingPresenter::runChanged})
        connect(&presenter, signal, viewport(), qOverload<>(&QWidget::update));
    connect(&presenter, &ListingPresenter::jumped, this, [this](int row) {
        if (isLive())
            scrollTo({row, 0}, false);
    });
}

void RowView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        m_painter.takeFont();
        followMetrics();
    }
    QAbstractScrollArea::changeEvent(event);
}

void RowView::setListing(const ListingPtr& listing)
{
    // A view can be the last to hold an old function, which takes long to free.
    ListingPtr old = listing == m_painter.listing() ? nullptr : m_painter.listing();
    if (listing != m_painter.listing()) {
        m_current.reset();
        m_pickStart = m_pickEnd = {};
    }
    m_painter.setListing(listing);
    releaseInBackground(std::move(old));
    viewport()->update();
}

RowState RowView::stateOf(int row) const
{
    if (!isLive())
        return {};
    RowState state{markOf(m_presenter.selected(), row),
                   markOf(m_presenter.hovered(), row),
                   hasFocus() && m_current && m_current->row == row,
                   {},
                   m_presenter.markedName()};
    if (const auto remarks = m_presenter.remarksOn(m_painter.row(row)); !remarks.empty())
        state.remark = remarks.front()->kind;
    state.running = markOf(m_presenter.running(), row);
    state.breakpoint = markOf(m_presenter.breakpoints(), row);
    const auto [first, last] = std::minmax(m_pickStart, m_pickEnd);
    if (first.row <= row && row <= last.row) {
        state.picked.start = row == first.row ? first.column : 0;
        state.picked.length = (row == last.row ? last.column : wholeRow) - state.picked.start;
    }
    return state;
}

void RowView::reveal(const RowMarks& marks)
{
    const auto isInView = [this](const auto& mark) {
        const QRectF bounds = boundsOf(mark.first);
        return bounds.top() >= 0 && bounds.bottom() <= viewport()->height() && !bounds.isEmpty() &&
               bounds.left() >= 0 && bounds.left() < viewport()->width() * 0.7;
    };
    if (!isLive() || marks.empty() || std::ranges::any_of(marks, isInView))
        return;
    const auto surest = std::ranges::min_element(marks, {}, [](const auto& mark) { return isGuess(mark.second); });
    scrollTo({surest->first, 0}, true);
}

void RowView::pick(TextPlace from, TextPlace to)
{
    m_pickStart = from;
    m_pickEnd = to;
    viewport()->update();
}

void RowView::pickAll()
{
    if (listing())
        pick({}, {listing()->rowCount() - 1, wholeRow});
}

void RowView::click(TextPlace place, bool isInMargin)
{
    if (isInMargin && isLive() && m_presenter.takesBreakpoints()) {
        m_presenter.toggleBreakpoint(place.row);
        return;
    }
    pick(place, place);
    m_current = place;
    if (isLive() && !m_presenter.follow(place))
        m_presenter.select(place, Navigator::Move::Jump);
    announceCurrent(*this);
}

bool RowView::find(const QString& needle, int direction, bool staysOnMatch)
{
    if (!isLive())
        return false;
    TextPlace from = std::min(m_pickStart, m_pickEnd);
    from.column += direction > 0 && !staysOnMatch && m_pickStart != m_pickEnd ? 1 : 0;
    const std::optional<TextPlace> found = findText(*listing(), needle, from, direction);
    if (found) {
        pick(*found, {found->row, found->column + int(needle.size())});
        m_current = found;
        scrollTo(*found, false);
        announceCurrent(*this);
    } else {
        pick(from, from);
    }
    return found.has_value();
}

void RowView::copy() const
{
    if (!isLive())
        return;
    QStringList lines;
    if (m_pickStart != m_pickEnd) {
        lines << textBetween(*listing(), std::min(m_pickStart, m_pickEnd), std::max(m_pickStart, m_pickEnd));
    } else {
        for (const auto& [row, evidence] : m_presenter.selected())
            lines << listing()->text(row);
    }
    if (lines.isEmpty() && m_current)
        lines << listing()->text(m_current->row);
    if (!lines.isEmpty())
        QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

void RowView::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<TextPlace> place = isLive() ? placeAt(event->position()) : std::nullopt;
    m_presenter.hover(place ? std::optional(place->row) : std::nullopt);
    viewport()->setCursor(place && m_presenter.canFollow(*place) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

QString RowView::toolTipAt(QPointF point) const
{
    const std::optional<TextPlace> place = isLive() ? placeAt(point) : std::nullopt;
    if (!place)
        return {};
    const QString& text = m_painter.row(place->row).text;
    const double end = pointOf({place->row, int(text.size())}).x() - metrics().characterWidth;
    const bool isCut = end > std::min<double>(boundsOf(place->row).right(), viewport()->width());
    const QString tip = m_presenter.tipOf(m_painter.row(place->row)).toHtmlEscaped().replace(u'\n', "<br>"_L1);
    return (isCut ? u"<p><tt>%1</tt></p>"_s.arg(text.left(2000).toHtmlEscaped()) : QString()) +
           (tip.isEmpty() ? tip : u"<p>%1</p>"_s.arg(tip));
}

bool RowView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Resize && losesMuchHeight(*static_cast<QResizeEvent*>(event)))
        QMetaObject::invokeMethod(
            this, [this] { reveal(m_presenter.selected()); }, Qt::QueuedConnection);
    if (event->type() == QEvent::Leave)
        m_presenter.hover({});
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), viewport());
    return true;
}

void RowView::moveCurrent(int row)
{
    m_current = TextPlace{std::clamp(row, 0, listing()->rowCount() - 1), -1};
    const TextPlace place = *m_current;
    pick({place.row, 0}, {place.row, 0});
    scrollTo({place.row, 0}, false);
    m_presenter.select(place, Navigator::Move::Step);
    announceCurrent(*this);
}

void RowView::goToChange(int direction)
{
    const int from = m_current ? m_current->row : direction > 0 ? -1 : listing()->rowCount();
    if (const std::optional<int> row = isLive() ? listing()->nextChange(from, direction) : std::nullopt)
        moveCurrent(*row);
}

void RowView::markNextName()
{
    auto names = m_painter.row(m_current->row).names;
    std::ranges::sort(names, {}, [](const auto& name) { return name.first.start; });
    const auto next =
        std::ranges::find_if(names, [this](const auto& name) { return name.first.start > m_current->column; });
    m_current->column = next == names.end() ? -1 : next->first.start;
    m_presenter.select(*m_current, Navigator::Move::Step);
}

void RowView::followFirstLink()
{
    m_presenter.followFirst(m_current->row);
}

void RowView::keyPressEvent(QKeyEvent* event)
{
    if (!isLive() || listing()->rowCount() == 0) {
        event->ignore();
        return;
    }
    const RowMarks& selected = m_presenter.selected();
    const bool hadPlace = m_current || !selected.empty();
    const int from = m_current ? m_current->row : hadPlace ? selected.begin()->first : m_presenter.homeRow();
    const int page = std::max(1, viewport()->height() / metrics().rowHeight - 1);
    const QMap<int, int> rowByKey{{Qt::Key_Up, from - 1},
                                  {Qt::Key_Down, hadPlace ? from + 1 : from},
                                  {Qt::Key_PageUp, from - page},
                                  {Qt::Key_PageDown, from + page},
                                  {Qt::Key_Home, 0},
                                  {Qt::Key_End, listing()->rowCount() - 1}};
    if (rowByKey.contains(event->key())) {
        const int anchor = m_pickStart != m_pickEnd ? m_pickStart.row : from;
        moveCurrent(rowByKey[event->key()]);
        if (const int row = m_current ? m_current->row : anchor; event->modifiers().testFlag(Qt::ShiftModifier))
            pick({anchor, row < anchor ? wholeRow : 0}, {row, row < anchor ? 0 : wholeRow});
    } else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_current = m_current.value_or(TextPlace{from, -1});
        event->key() == Qt::Key_Space ? markNextName() : followFirstLink();
    } else if (event->key() == Qt::Key_N || event->key() == Qt::Key_P) {
        goToChange(event->key() == Qt::Key_N ? 1 : -1);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void RowView::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu(this);
    menu.addAction(tr("&Copy"), this, &RowView::copy);
    menu.addAction(tr("Select &All"), this, &RowView::pickAll);
    if (const auto place = isLive() && m_presenter.takesBreakpoints() ? placeAt(event->pos()) : std::nullopt) {
        menu.addAction(tr("Toggle &Breakpoint"), this, [this, place, shown = listing()] {
            if (shown == m_presenter.listing())
                m_presenter.toggleBreakpoint(place->row);
        });
    }
    menu.addActions(actions());
    menu.exec(event->globalPos());
}

void RowView::focusInEvent(QFocusEvent* /*event*/)
{
    viewport()->update();
}

void RowView::focusOutEvent(QFocusEvent* /*event*/)
{
    viewport()->update();
}

int RowView::spokenCount() const
{
    return isLive() ? listing()->rowCount() : 0;
}

SpokenList::Item RowView::spokenItem(int index) const
{
    return {m_presenter.spokenText(index), m_presenter.tipOf(m_painter.row(index)), boundsOf(index).toRect()};
}

std::optional<int> RowView::spokenCurrent() const
{
    const RowMarks& selected = m_presenter.selected();
    return m_current ? m_current->row : selected.empty() ? std::optional<int>() : selected.begin()->first;
}

} // namespace gimlet
