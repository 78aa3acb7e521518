#include "contents/LiveRangesChart.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace gimlet {
namespace {

constexpr int chartMargin = 8;
constexpr double widestInsn = 48;
constexpr double zoomStep = 1.5;

} // namespace

LiveRangesChart::LiveRangesChart(LiveRangesPresenter& presenter) : m_presenter(presenter)
{
    setFrameShape(QFrame::NoFrame);
    setFont(codeFont());
    setFocusPolicy(Qt::StrongFocus);
    connect(&presenter, &LiveRangesPresenter::contentChanged, this, &LiveRangesChart::showContent);
    connect(&presenter, &LiveRangesPresenter::selectionChanged, this, &LiveRangesChart::revealSelection);
    connect(&presenter, &LiveRangesPresenter::selectionChanged, this, [this] { announceCurrent(*this); });
}

void LiveRangesChart::showContent()
{
    constexpr int longestVariable = 14;
    setAccessibleDescription(m_presenter.allocation() ? QString() : m_presenter.message());
    m_labelLengths = {};
    for (const Lane& lane : m_presenter.lanes()) {
        m_labelLengths = {std::max(m_labelLengths[0], int(lane.name.size())),
                          std::clamp(int(lane.variable.size()), m_labelLengths[1], longestVariable),
                          std::max(m_labelLengths[2], int(lane.home.size()))};
    }
    if (!m_presenter.allocation())
        m_zoom = 1;
    verticalScrollBar()->setValue(0);
    fitScrollBars();
}

ChartGeometry LiveRangesChart::chartGeometry() const
{
    constexpr int legendLength = 20;
    const double character = QFontMetricsF(font()).horizontalAdvance(u'0');
    const auto widthOf = [&](int length) { return length == 0 ? 0 : int((length + 2) * character); };
    ChartGeometry geometry{viewport()->size(), fontMetrics().height() + 3, verticalScrollBar()->value()};
    geometry.variableLeft = chartMargin + widthOf(m_labelLengths[0]);
    geometry.homeLeft = geometry.variableLeft + widthOf(m_labelLengths[1]);
    geometry.labelWidth = std::max(geometry.homeLeft + widthOf(m_labelLengths[2]), widthOf(legendLength));
    const int insns = m_presenter.allocation() ? m_presenter.allocation()->insns.size() : 1;
    const double room = std::max(chartMargin, viewport()->width() - geometry.labelWidth - chartMargin);
    geometry.insnWidth = std::min(widestInsn, m_zoom * room / insns);
    geometry.scrolled = horizontalScrollBar()->value();
    return geometry;
}

void LiveRangesChart::fitScrollBars()
{
    const ChartGeometry geometry = chartGeometry();
    const RegisterAllocation* allocation = m_presenter.allocation();
    const double width =
        allocation && m_zoom > 1 ? geometry.xOf({allocation->insns.endId()}) + geometry.scrolled + chartMargin : 0;
    horizontalScrollBar()->setRange(0, int(width) - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width() - geometry.labelWidth);
    horizontalScrollBar()->setSingleStep(geometry.laneHeight * 2);
    verticalScrollBar()->setRange(0, int(m_presenter.lanes().size()) - geometry.lanesInView());
    verticalScrollBar()->setPageStep(geometry.lanesInView());
    viewport()->update();
}

std::optional<std::pair<int, PseudoId>> LiveRangesChart::firstMarked() const
{
    const std::vector<Lane>& lanes = m_presenter.lanes();
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        for (const PseudoId id : lanes[lane].pseudos) {
            if (m_presenter.isMarked(id))
                return std::pair(int(lane), id);
        }
    }
    return std::nullopt;
}

void LiveRangesChart::revealSelection()
{
    const ChartGeometry geometry = chartGeometry();
    if (const std::optional<int> lane = m_presenter.laneOfSelection();
        lane && (*lane < geometry.firstLane || *lane >= geometry.firstLane + geometry.lanesInView()))
        verticalScrollBar()->setValue(*lane - geometry.lanesInView() / 2);
    if (!m_presenter.selectedInsns().empty()) {
        const double x = geometry.xOf({m_presenter.selectedInsns().front()});
        if (x < geometry.labelWidth || x + geometry.insnWidth > viewport()->width())
            horizontalScrollBar()->setValue(geometry.scrolled + int(x) -
                                            (geometry.labelWidth + viewport()->width()) / 2);
    }
    viewport()->update();
}

std::optional<InsnPosition> LiveRangesChart::insnAt(QPointF point) const
{
    const ChartGeometry geometry = chartGeometry();
    const InsnPosition insn = geometry.insnAt(point.x());
    const bool isOnOne = point.x() >= geometry.labelWidth && m_presenter.allocation()->insns.ids().contains(insn);
    return isOnOne ? std::optional(insn) : std::nullopt;
}

std::optional<PseudoId> LiveRangesChart::pseudoAt(QPointF point) const
{
    const ChartGeometry geometry = chartGeometry();
    const int lane = geometry.laneAt(point.y());
    if (lane < geometry.firstLane || lane >= int(m_presenter.lanes().size()))
        return std::nullopt;
    return m_presenter.pseudoAt(m_presenter.lanes()[std::size_t(lane)], insnAt(point).value_or(InsnPosition(0)));
}

void LiveRangesChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    const Theme& theme = Theme::of(palette());
    if (m_presenter.allocation()) {
        painter.setFont(font());
        paintLiveRanges(painter, m_presenter, chartGeometry(), theme);
        return;
    }
    painter.setFont(parentWidget()->font());
    painter.setPen(theme.faint);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_presenter.message());
}

void LiveRangesChart::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBars();
}

void LiveRangesChart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_presenter.allocation())
        return;
    const std::optional<InsnPosition> insn = insnAt(event->position());
    if (const std::optional<PseudoId> pseudo = pseudoAt(event->position()))
        m_presenter.choose(*pseudo, insn.value_or(InsnPosition(0)), Navigator::Move::Jump);
    else if (insn)
        m_presenter.chooseInsn(*insn);
}

void LiveRangesChart::zoomBy(double factor, double x)
{
    const ChartGeometry before = chartGeometry();
    if (factor > 1 && before.insnWidth >= widestInsn)
        return;
    m_zoom = std::max(1.0, m_zoom * factor);
    fitScrollBars();
    const double offset = x - before.labelWidth;
    horizontalScrollBar()->setValue(
        int((offset + before.scrolled) * chartGeometry().insnWidth / before.insnWidth - offset));
}

void LiveRangesChart::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(zoomStep, event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep)),
               event->position().x());
    else
        QAbstractScrollArea::wheelEvent(event);
}

void LiveRangesChart::chooseLane(int lane)
{
    const std::vector<Lane>& lanes = m_presenter.lanes();
    const Lane& chosen = lanes[std::size_t(std::clamp(lane, 0, int(lanes.size()) - 1))];
    const std::vector<InsnPosition>& selected = m_presenter.selectedInsns();
    const InsnPosition near = selected.empty() ? InsnPosition(0) : selected.front();
    m_presenter.choose(m_presenter.pseudoAt(chosen, near), near, Navigator::Move::Step);
}

void LiveRangesChart::keyPressEvent(QKeyEvent* event)
{
    if (!m_presenter.allocation()) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const ChartGeometry geometry = chartGeometry();
    const std::vector<InsnPosition>& selected = m_presenter.selectedInsns();
    const double centre = selected.empty() ? geometry.labelWidth : geometry.xOf({selected.front(), true});
    const std::optional<std::pair<int, PseudoId>> marked = firstMarked();
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        chooseLane(marked ? marked->first + (key == Qt::Key_Up ? -1 : 1) : geometry.firstLane);
    else if ((key == Qt::Key_N || key == Qt::Key_P) && marked)
        m_presenter.stepWithin(marked->second, key == Qt::Key_N ? 1 : -1);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus || key == Qt::Key_0)
        zoomBy(key == Qt::Key_0 ? 0 : key == Qt::Key_Minus ? 1 / zoomStep : zoomStep, centre);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

bool LiveRangesChart::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_presenter.allocation())
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<PseudoId> pseudo = pseudoAt(help->pos());
    const std::optional<InsnPosition> insn = insnAt(help->pos());
    QToolTip::showText(help->globalPos(), pseudo || insn ? m_presenter.tipAsHtml(pseudo, insn) : QString(), viewport());
    return true;
}

int LiveRangesChart::spokenCount() const
{
    return int(m_presenter.lanes().size());
}

SpokenList::Item LiveRangesChart::spokenItem(int index) const
{
    const Lane& lane = m_presenter.lanes()[std::size_t(index)];
    return {QStringList{lane.name, lane.variable, lane.home}.join(u' ').simplified(), {}, viewport()->rect()};
}

std::optional<int> LiveRangesChart::spokenCurrent() const
{
    return m_presenter.allocation() ? m_presenter.laneOfSelection() : std::nullopt;
}

} // namespace gimlet
