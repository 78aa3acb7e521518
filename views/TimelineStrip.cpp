#include "views/TimelineStrip.h"

#include "workspace/Wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr double margin = 10;
constexpr int barsHeight = 30;
constexpr double phaseGap = 4;
/// How much wider a pass that changed something is than one that did not.
constexpr double changedWeight = 4;
constexpr int wheelNotch = 120;

int totalOf(const ChangeCounts& counts)
{
    return counts.added + counts.modified + counts.removed;
}

/// The steps from `first` on that are in its phase.
IdRange<StepId> phaseFrom(const Timeline& timeline, StepId first)
{
    StepId last = first;
    while (last < timeline.steps().endId() && timeline[last].phase == timeline[first].phase)
        last = last.next();
    return {first, last};
}

} // namespace

TimelineStrip::TimelineStrip(Navigator& navigator) : m_navigator(navigator)
{
    setAccessibleName(tr("Timeline of passes"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QFont small = font();
    small.setPointSizeF(std::max(8.0, small.pointSizeF() * 0.9));
    setFont(small);
    connect(&navigator, &Navigator::contentChanged, this, [this] {
        const LinksPtr& links = m_navigator.links();
        if (!links || m_arranged.lock() != links->journey().identity().lock())
            arrange();
        setAccessibleDescription(m_navigator.step() ? toQString(timeline()[*m_navigator.step()].pass.toString())
                                                    : QString());
        update();
    });
}

QSize TimelineStrip::sizeHint() const
{
    return {600, 2 * rowHeight() + barsHeight + 8};
}

void TimelineStrip::arrange()
{
    m_slots = {};
    m_arranged.reset();
    m_labelled.clear();
    m_hovered.reset();
    update();
    if (!m_navigator.step())
        return;
    const Timeline& line = timeline();
    m_arranged = m_navigator.links()->journey().identity();
    const auto weightOf = [&](StepId id) { return line[id].changed ? changedWeight : 1.0; };

    // Each phase gets room for its name. The rest is shared out by weight.
    double totalWeight = 0;
    double spare = width() - 2 * margin + phaseGap;
    const auto leastWidth = [&](StepId id) {
        return fontMetrics().horizontalAdvance(describe(line[id].phase)) + phaseGap;
    };
    for (const StepId id : line.steps().ids()) {
        totalWeight += weightOf(id);
        spare -= id.value == 0 || line[id].phase != line[id.previous()].phase ? leastWidth(id) + phaseGap : 0;
    }
    double left = margin;
    while (m_slots.size() < line.steps().size()) {
        const IdRange<StepId> phase = phaseFrom(line, m_slots.endId());
        double weight = 0;
        for (const StepId id : phase)
            weight += weightOf(id);
        const double unit = (leastWidth(phase.first) + std::max(spare, 0.0) * weight / totalWeight) / weight;
        for (const StepId id : phase)
            left += m_slots[m_slots.add({left, unit * weightOf(id), line[id].changed ? widthOfLabel(id) : 0})].width;
        left += phaseGap;
    }

    std::vector<StepId> changed;
    for (const StepId id : line.steps().ids()) {
        if (line[id].changed)
            changed.push_back(id);
    }
    std::ranges::stable_sort(changed, std::greater(), [&](StepId id) { return totalOf(line[id].counts); });
    for (const StepId id : changed) {
        const QRectF bounds = labelBounds(id).adjusted(2, 0, -2, 0);
        if (std::ranges::none_of(m_labelled, [&](StepId other) { return labelBounds(other).intersects(bounds); }))
            m_labelled.push_back(id);
    }
}

double TimelineStrip::widthOfLabel(StepId step) const
{
    return fontMetrics().horizontalAdvance(toQString(timeline()[step].pass.name)) + 10;
}

QRectF TimelineStrip::labelBounds(StepId step) const
{
    const double labelWidth = m_slots[step].labelWidth > 0 ? m_slots[step].labelWidth : widthOfLabel(step);
    const double left = std::max(2.0, std::min(m_slots[step].centre() - labelWidth / 2, width() - labelWidth - 2));
    return {std::round(left), 1, labelWidth, double(rowHeight())};
}

QPoint TimelineStrip::pointOf(StepId step) const
{
    return {int(std::lround(m_slots[step].centre())), rowHeight() + barsHeight / 2};
}

std::optional<StepId> TimelineStrip::stepAt(double x) const
{
    if (m_slots.empty())
        return std::nullopt;
    const auto slot = std::ranges::upper_bound(m_slots, x, {}, &Slot::left);
    return StepId(std::max(0, int(slot - m_slots.begin()) - 1));
}

void TimelineStrip::paintPhases(QPainter& painter, const Theme& theme) const
{
    for (StepId first(0); first < m_slots.endId();) {
        const IdRange<StepId> phase = phaseFrom(timeline(), first);
        const Slot& last = m_slots[phase.last.previous()];
        const QRectF band(m_slots[first].left, rowHeight() + barsHeight + 4,
                          last.left + last.width - m_slots[first].left, rowHeight());
        QColor resting = theme.border;
        resting.setAlphaF(0.55F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(phase.contains(*m_navigator.step()) ? theme.linked.darker(104) : resting);
        painter.drawRoundedRect(band, 3, 3);
        painter.setPen(theme.text);
        painter.drawText(band, Qt::AlignCenter, describe(timeline()[first].phase));
        first = phase.last;
    }
}

void TimelineStrip::paintBars(QPainter& painter, const Theme& theme) const
{
    int largest = 1;
    for (const Step& step : timeline().steps())
        largest = std::max(largest, totalOf(step.counts));
    const double base = rowHeight() + barsHeight;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const StepId id : m_slots.ids()) {
        const Step& step = timeline()[id];
        const Slot& slot = m_slots[id];
        if (id == m_navigator.step() || id == m_hovered) {
            const QRectF frame(std::round(slot.centre()) - 5.5, rowHeight() + 0.5, 11, barsHeight + 1);
            painter.setPen(id == m_navigator.step() ? QPen(theme.accent, hasFocus() ? 1.6 : 1) : QPen(theme.border));
            painter.setBrush(id == m_navigator.step() ? QBrush(theme.linked) : QBrush());
            painter.drawRect(frame);
        }
        const double barWidth = std::clamp(std::floor(slot.width - 1), 1.0, step.changed ? 5.0 : 2.0);
        const double left = std::round(slot.centre() - barWidth / 2);
        const int total = totalOf(step.counts);
        if (!step.changed || total == 0) {
            const double height = step.changed ? 7 : 4;
            painter.fillRect(QRectF(left, base - height, barWidth, height),
                             step.changed ? theme.edge : theme.border.darker(108));
            continue;
        }
        const double height = 7 + (barsHeight - 11) * std::sqrt(double(total) / largest);
        double bottom = base;
        for (const auto& [count, colour] : {std::pair(step.counts.removed, theme.bad),
                                            {step.counts.modified, theme.changed},
                                            {step.counts.added, theme.good}}) {
            const double part = height * count / total;
            painter.fillRect(QRectF(left, bottom - part, barWidth, part), colour);
            bottom -= part;
        }
    }
}

void TimelineStrip::paintLabels(QPainter& painter, const Theme& theme) const
{
    const StepId current = *m_navigator.step();
    const auto paintLabel = [&](StepId id, const QColor& ink, const QBrush& paper) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(paper);
        painter.drawRoundedRect(labelBounds(id), 4, 4);
        painter.setPen(ink);
        painter.drawText(labelBounds(id), Qt::AlignCenter, toQString(timeline()[id].pass.name));
    };
    for (const StepId id : m_labelled) {
        const QRectF bounds = labelBounds(id).adjusted(3, 0, -3, 0);
        if (!bounds.intersects(labelBounds(current)) && !(m_hovered && bounds.intersects(labelBounds(*m_hovered))))
            paintLabel(id, theme.faint, {});
    }
    paintLabel(current, theme.onAccent, theme.accent);
    if (m_hovered && m_hovered != current)
        paintLabel(*m_hovered, theme.text, theme.linked);
}

void TimelineStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = Theme::of(palette());
    if (m_slots.empty()) {
        painter.setPen(theme.faint);
        painter.drawText(rect(), Qt::AlignCenter, tr("The passes that visit a function will appear here."));
        return;
    }
    paintPhases(painter, theme);
    paintBars(painter, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLabels(painter, theme);
}

bool TimelineStrip::event(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_hovered.reset();
        update();
    } else if (event->type() == QEvent::ToolTip && m_hovered) {
        const Step& step = timeline()[*m_hovered];
        QToolTip::showText(
            static_cast<QHelpEvent*>(event)->globalPos(),
            u"<b>%1</b><br>%2"_s.arg(toQString(step.pass.toString()).toHtmlEscaped(), describeChanges(step)), this);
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
}

void TimelineStrip::mouseMoveEvent(QMouseEvent* event)
{
    const auto label =
        std::ranges::find_if(m_labelled, [&](StepId id) { return labelBounds(id).contains(event->position()); });
    m_hovered = label != m_labelled.end() ? *label : stepAt(event->position().x());
    update();
    if (m_hovered && event->buttons().testFlag(Qt::LeftButton))
        m_navigator.goToStep(*m_hovered,
                             event->type() == QEvent::MouseMove ? Navigator::Move::Step : Navigator::Move::Jump);
}

void TimelineStrip::wheelEvent(QWheelEvent* event)
{
    m_wheelRemainder += event->angleDelta().y();
    for (; std::abs(m_wheelRemainder) >= wheelNotch;
         m_wheelRemainder -= m_wheelRemainder > 0 ? wheelNotch : -wheelNotch)
        m_navigator.stepBy(m_wheelRemainder > 0 ? -1 : 1, !event->modifiers().testFlag(Qt::ShiftModifier));
}

void TimelineStrip::keyPressEvent(QKeyEvent* event)
{
    if (!m_slots.empty() && (event->key() == Qt::Key_Home || event->key() == Qt::Key_End))
        m_navigator.goToStep(event->key() == Qt::Key_Home ? StepId(0) : m_slots.endId().previous());
    else
        event->ignore();
}

} // namespace gimlet
