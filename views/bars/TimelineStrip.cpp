#include "bars/TimelineStrip.h"

#include "links/Wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace gimlet {
namespace {

constexpr double margin = 10;
constexpr int barsHeight = 30;
constexpr int differenceHeight = 5;
constexpr double phaseGap = 4;
/// How much wider a pass that changed something is than one that did not.
constexpr double changedWeight = 4;
constexpr int wheelNotch = 120;
constexpr double landmarkPadding = 14;

int totalOf(const ChangeCounts& counts)
{
    return counts.added + counts.modified + counts.removed;
}

int totalOf(const TimelinePresenter::Column& column)
{
    return std::max(column.own ? totalOf(column.own->counts) : 0, column.other ? totalOf(column.other->counts) : 0);
}

/// Stands on the bottom of `room`, which the largest step fills.
void paintBar(QPainter& painter, const Step& step, const QRectF& room, int largest, const Theme& theme)
{
    const double width = std::clamp(std::floor(room.width() - 1), 1.0, step.changed ? 5.0 : 2.0);
    const double left = std::round(room.center().x() - width / 2);
    const int total = totalOf(step.counts);
    if (!step.changed || total == 0) {
        const double height = step.changed ? 7 : 4;
        painter.fillRect(QRectF(left, room.bottom() - height, width, height),
                         step.changed ? theme.edge : theme.border.darker(108));
        return;
    }
    const double height = 7 + (room.height() - 11) * std::sqrt(double(total) / largest);
    double bottom = room.bottom();
    const auto stack = [&](int count, double inset, const QColor& colour) {
        const double part = height * count / total;
        bottom -= part;
        const QRectF bounds(left + inset, bottom, width - 2 * inset, part);
        painter.fillRect(bounds, colour);
        return bounds;
    };
    // Hollow, narrow and solid, so that no colour has to tell them apart.
    if (const QRectF removed = stack(step.counts.removed, 0, theme.bad); removed.height() > 2 && width > 2)
        painter.fillRect(removed.adjusted(1, 1, -1, -1), theme.paper);
    stack(step.counts.modified, width > 2 ? 1 : 0, theme.changed);
    stack(step.counts.added, 0, theme.good);
}

} // namespace

TimelineStrip::TimelineStrip(TimelinePresenter& presenter) : m_presenter(presenter)
{
    setAccessibleName(tr("Timeline of passes"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QFont small = font();
    small.setPointSizeF(std::max(8.0, small.pointSizeF() * 0.9));
    setFont(small);
    const auto showCursor = [this] {
        announceCurrent(*this);
        update();
    };
    connect(&presenter, &TimelinePresenter::cursorMoved, this, showCursor);
    connect(&presenter, &TimelinePresenter::columnsChanged, this, [this, showCursor] {
        if (height() != sizeHint().height())
            updateGeometry();
        arrange();
        showCursor();
    });
}

int TimelineStrip::lanesHeight() const
{
    return m_presenter.hasSecondLane() ? 2 * barsHeight + differenceHeight : barsHeight;
}

QSize TimelineStrip::sizeHint() const
{
    return {600, 2 * rowHeight() + lanesHeight() + 8};
}

IdRange<ColumnId> TimelineStrip::phaseFrom(ColumnId first) const
{
    // The builds may disagree on where a phase ends, and this one's word counts.
    ColumnId last = first.next();
    while (last < columns().endId() &&
           (!columns()[last].own || columns()[last].own->phase == columns()[first].step().phase))
        last = last.next();
    return {first, last};
}

void TimelineStrip::arrange()
{
    m_slots = {};
    m_labelled.clear();
    m_hovered.reset();
    m_hoveredLandmark.reset();
    update();
    const auto& line = columns();
    const auto weightOf = [&](ColumnId id) { return line[id].changed() ? changedWeight : 1.0; };

    // Each phase gets room for its name. The rest is shared out by weight.
    double totalWeight = 0;
    const Slot room = arrangeLandmarks();
    double spare = room.width;
    const auto leastWidth = [&](ColumnId id) {
        return fontMetrics().horizontalAdvance(describe(line[id].step().phase)) + phaseGap;
    };
    for (const ColumnId id : line.ids())
        totalWeight += weightOf(id);
    for (ColumnId first(0); first < line.endId(); first = phaseFrom(first).last)
        spare -= leastWidth(first) + phaseGap;
    double left = room.left;
    while (m_slots.size() < line.size()) {
        const IdRange<ColumnId> phase = phaseFrom(m_slots.endId());
        double weight = 0;
        for (const ColumnId id : phase)
            weight += weightOf(id);
        const double unit = (leastWidth(phase.first) + std::max(spare, 0.0) * weight / totalWeight) / weight;
        for (const ColumnId id : phase)
            left += m_slots[m_slots.add({left, unit * weightOf(id), line[id].changed() ? widthOfLabel(id) : 0})].width;
        left += phaseGap;
    }

    std::vector<ColumnId> changed;
    for (const ColumnId id : line.ids()) {
        if (line[id].changed())
            changed.push_back(id);
    }
    std::ranges::stable_sort(changed, std::greater(), [&](ColumnId id) { return totalOf(line[id]); });
    for (const ColumnId id : changed) {
        const QRectF bounds = labelBounds(id).adjusted(2, 0, -2, 0);
        if (std::ranges::none_of(m_labelled, [&](ColumnId other) { return labelBounds(other).intersects(bounds); }))
            m_labelled.push_back(id);
    }
}

double TimelineStrip::widthOfLabel(ColumnId column) const
{
    return fontMetrics().horizontalAdvance(toQString(columns()[column].step().pass.name)) + 10;
}

QRectF TimelineStrip::labelBounds(ColumnId column) const
{
    const double labelWidth = m_slots[column].labelWidth > 0 ? m_slots[column].labelWidth : widthOfLabel(column);
    const double left = std::max(2.0, std::min(m_slots[column].centre() - labelWidth / 2, width() - labelWidth - 2));
    return {std::round(left), 1, labelWidth, double(rowHeight())};
}

QPoint TimelineStrip::pointOf(StepId step) const
{
    return {int(std::lround(m_slots[m_presenter.columnOf(step)].centre())), rowHeight() + barsHeight / 2};
}

std::optional<ColumnId> TimelineStrip::columnAt(double x) const
{
    if (m_slots.empty())
        return std::nullopt;
    const auto slot = std::ranges::upper_bound(m_slots, x, {}, &Slot::left);
    return ColumnId(std::max(0, int(slot - m_slots.begin()) - 1));
}

TimelineStrip::Slot TimelineStrip::arrangeLandmarks()
{
    const auto widthOf = [this](Landmark landmark) {
        return fontMetrics().horizontalAdvance(shortName(landmark)) + landmarkPadding;
    };
    m_landmarks.clear();
    double left = margin;
    for (const Landmark landmark : m_presenter.landmarksBefore()) {
        m_landmarks[landmark] = {left, widthOf(landmark)};
        left += widthOf(landmark) + phaseGap;
    }
    double right = width() - margin + phaseGap;
    const std::vector<Landmark> after = TimelinePresenter::landmarksAfter();
    for (auto landmark = after.rbegin(); landmark != after.rend(); ++landmark) {
        right -= widthOf(*landmark) + phaseGap;
        m_landmarks[*landmark] = {right, widthOf(*landmark)};
    }
    return {left, right - left};
}

QRectF TimelineStrip::boundsOf(Landmark landmark) const
{
    const Slot& slot = m_landmarks.at(landmark);
    return {slot.left, double(rowHeight() + lanesHeight() + 4), slot.width, double(rowHeight())};
}

std::optional<Landmark> TimelineStrip::landmarkAt(QPointF point) const
{
    for (const auto& [landmark, slot] : m_landmarks) {
        if (slot.left <= point.x() && point.x() < slot.left + slot.width)
            return landmark;
    }
    return std::nullopt;
}

void TimelineStrip::paintLandmarks(QPainter& painter, const Theme& theme) const
{
    for (const auto& [landmark, slot] : m_landmarks) {
        painter.setPen(theme.border);
        painter.setBrush(landmark == m_hoveredLandmark ? theme.linked : theme.paper);
        painter.drawRoundedRect(boundsOf(landmark).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setPen(theme.accent);
        painter.drawText(boundsOf(landmark), Qt::AlignCenter, shortName(landmark));
    }
}

void TimelineStrip::paintPhases(QPainter& painter, const Theme& theme) const
{
    for (ColumnId first(0); first < m_slots.endId();) {
        const IdRange<ColumnId> phase = phaseFrom(first);
        const Slot& last = m_slots[phase.last.previous()];
        const QRectF band(m_slots[first].left, rowHeight() + lanesHeight() + 4,
                          last.left + last.width - m_slots[first].left, rowHeight());
        QColor resting = theme.border;
        resting.setAlphaF(0.55F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(phase.contains(m_presenter.cursor()) ? theme.linked.darker(104) : resting);
        painter.drawRoundedRect(band, 3, 3);
        painter.setPen(theme.text);
        painter.drawText(band, Qt::AlignCenter, describe(columns()[first].step().phase));
        first = phase.last;
    }
}

void TimelineStrip::paintBars(QPainter& painter, const Theme& theme) const
{
    int largest = 1;
    for (const TimelinePresenter::Column& column : columns())
        largest = std::max(largest, totalOf(column));
    const ColumnId cursor = m_presenter.cursor();
    const std::optional<ColumnId> base = m_presenter.base();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const ColumnId id : m_slots.ids()) {
        const Slot& slot = m_slots[id];
        if (id == cursor || id == m_hovered || id == base) {
            painter.setPen(id == cursor ? QPen(theme.accent, hasFocus() ? 1.6 : 1)
                           : id == base ? QPen(theme.accent, 1, Qt::DashLine)
                                        : QPen(theme.border));
            painter.setBrush(id == cursor ? QBrush(theme.linked) : QBrush());
            painter.drawRect(QRectF(std::round(slot.centre()) - 5.5, rowHeight() + 0.5, 11, lanesHeight() + 1));
        }
        const QRectF lane(slot.left, rowHeight(), slot.width, barsHeight);
        if (const Step* own = columns()[id].own)
            paintBar(painter, *own, lane, largest, theme);
        if (const Step* other = columns()[id].other)
            paintBar(painter, *other, lane.translated(0, barsHeight + differenceHeight), largest, theme);
    }
}

/// A line between the lanes: thin where the builds agree, and thick where they do not.
void TimelineStrip::paintDifferences(QPainter& painter, const Theme& theme) const
{
    for (const ColumnId id : m_slots.ids()) {
        const bool differs = columns()[id].differs;
        const double right =
            id.next() < m_slots.endId() ? m_slots[id.next()].left : m_slots[id].left + m_slots[id].width;
        painter.fillRect(QRectF(QPointF(m_slots[id].left, rowHeight() + barsHeight + 2),
                                QSizeF(right - m_slots[id].left + 0.5, differs ? 3 : 1)),
                         differs ? theme.abnormalEdge : theme.border);
    }
    painter.setPen(theme.faint);
    const QRectF lane(margin, rowHeight(), width(), barsHeight);
    painter.drawText(lane, Qt::AlignLeft | Qt::AlignBottom, tr("this"));
    painter.drawText(lane.translated(0, barsHeight + differenceHeight), Qt::AlignLeft | Qt::AlignBottom, tr("other"));
}

void TimelineStrip::paintLabels(QPainter& painter, const Theme& theme) const
{
    const ColumnId current = m_presenter.cursor();
    const std::optional<ColumnId> base = m_presenter.base();
    const auto paintLabel = [&](ColumnId id, const QColor& ink, const QBrush& paper) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(paper);
        painter.drawRoundedRect(labelBounds(id), 4, 4);
        painter.setPen(ink);
        painter.drawText(labelBounds(id), Qt::AlignCenter, toQString(columns()[id].step().pass.name));
    };
    for (const ColumnId id : m_labelled) {
        const QRectF bounds = labelBounds(id).adjusted(3, 0, -3, 0);
        const auto hides = [&](std::optional<ColumnId> other) {
            return other && bounds.intersects(labelBounds(*other));
        };
        if (!hides(current) && !hides(m_hovered) && !hides(base))
            paintLabel(id, theme.faint, {});
    }
    if (base && !labelBounds(*base).intersects(labelBounds(current)))
        paintLabel(*base, theme.accent, theme.linked);
    paintLabel(current, theme.onAccent, theme.accent);
    if (m_hovered && m_hovered != current)
        paintLabel(*m_hovered, theme.text, theme.linked);
}

void TimelineStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = Theme::of(palette());
    paintLandmarks(painter, theme);
    if (m_slots.empty()) {
        painter.setPen(theme.faint);
        painter.drawText(rect(), Qt::AlignCenter, tr("The passes that visit a function will appear here."));
        return;
    }
    paintPhases(painter, theme);
    paintBars(painter, theme);
    if (m_presenter.hasSecondLane())
        paintDifferences(painter, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLabels(painter, theme);
}

bool TimelineStrip::event(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_hovered.reset();
        m_hoveredLandmark.reset();
        update();
    } else if (event->type() == QEvent::FontChange) {
        arrange();
    } else if (event->type() == QEvent::ToolTip && m_hoveredLandmark) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), describe(*m_hoveredLandmark), this);
        return true;
    } else if (event->type() == QEvent::ToolTip && m_hovered) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), m_presenter.tipAsHtml(*m_hovered), this);
        return true;
    }
    return QWidget::event(event);
}

void TimelineStrip::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void TimelineStrip::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (m_hoveredLandmark && event->button() == Qt::LeftButton)
        Q_EMIT stageChosen(*m_hoveredLandmark);
}

void TimelineStrip::mouseMoveEvent(QMouseEvent* event)
{
    const auto label =
        std::ranges::find_if(m_labelled, [&](ColumnId id) { return labelBounds(id).contains(event->position()); });
    m_hoveredLandmark = label != m_labelled.end() ? std::nullopt : landmarkAt(event->position());
    m_hovered = label != m_labelled.end() ? *label : m_hoveredLandmark ? std::nullopt : columnAt(event->position().x());
    update();
    if (!m_hovered || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const bool isDrag = event->type() == QEvent::MouseMove;
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        m_presenter.goTo(*m_hovered, isDrag ? Navigator::Move::Step : Navigator::Move::Jump);
    else if (!isDrag)
        m_presenter.toggleBase(*m_hovered);
}

void TimelineStrip::wheelEvent(QWheelEvent* event)
{
    m_wheelRemainder += event->angleDelta().y();
    for (; std::abs(m_wheelRemainder) >= wheelNotch;
         m_wheelRemainder -= m_wheelRemainder > 0 ? wheelNotch : -wheelNotch)
        m_presenter.stepBy(m_wheelRemainder > 0 ? -1 : 1, !event->modifiers().testFlag(Qt::ShiftModifier));
}

void TimelineStrip::keyPressEvent(QKeyEvent* event)
{
    if (!m_slots.empty() && (event->key() == Qt::Key_Home || event->key() == Qt::Key_End))
        m_presenter.goTo(event->key() == Qt::Key_Home ? ColumnId(0) : m_slots.endId().previous(),
                         Navigator::Move::Jump);
    else
        event->ignore();
}

int TimelineStrip::spokenCount() const
{
    return std::min(columns().size(), m_slots.size());
}

SpokenList::Item TimelineStrip::spokenItem(int index) const
{
    const Step& step = columns()[ColumnId(index)].step();
    const Slot& slot = m_slots[ColumnId(index)];
    return {toQString(step.pass.toString()) + QStringLiteral(", ") + describeChanges(step), describe(step.phase),
            QRectF(slot.left, 0, slot.width, height()).toAlignedRect()};
}

std::optional<int> TimelineStrip::spokenCurrent() const
{
    return columns().empty() ? std::nullopt : std::optional(m_presenter.cursor().value);
}

} // namespace gimlet
