#include "painting/LiveRangesPainter.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int gap = 8;
/// In pixels for each insn. Below it, the marks for reads and writes would run together.
constexpr double roomForMarks = 3;

class ChartPainter {
    Q_DECLARE_TR_FUNCTIONS(LiveRangesPainter)

public:
    ChartPainter(QPainter& painter, const LiveRangesPresenter& presenter, const ChartGeometry& geometry,
                 const Theme& theme)
        : m_painter(painter), m_presenter(presenter), m_allocation(*presenter.allocation()), m_geometry(geometry),
          m_theme(theme)
    {
    }

    void paint()
    {
        const int end = std::min(int(m_presenter.lanes().size()), m_geometry.firstLane + m_geometry.lanesInView() + 1);
        m_painter.fillRect(QRect(0, 0, m_geometry.size.width(), m_geometry.laneHeight), m_theme.header);
        paintLegend();
        for (int lane = m_geometry.firstLane; lane < end; ++lane)
            paintLabel(m_presenter.lanes()[std::size_t(lane)], m_geometry.boundsOf(lane));
        m_painter.setClipRect(QRect({m_geometry.labelWidth, 0}, m_geometry.size));
        paintRuler();
        for (int lane = m_geometry.firstLane; lane < end; ++lane) {
            const Lane& shown = m_presenter.lanes()[std::size_t(lane)];
            for (const PseudoId id : shown.pseudos)
                paintPseudo(id, m_geometry.boundsOf(lane), shown.name.isEmpty());
        }
    }

private:
    void write(const QRectF& bounds, const QString& text, const QColor& colour, Qt::Alignment side = Qt::AlignLeft)
    {
        m_painter.setPen(colour);
        m_painter.drawText(bounds, int(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                           m_painter.fontMetrics().elidedText(text, Qt::ElideRight, int(bounds.width())));
    }

    void paintLegend()
    {
        write(QRectF(gap, 0, m_geometry.labelWidth - gap, m_geometry.laneHeight), tr("● set ○ read ┊ call"),
              m_theme.faint);
    }

    void paintLabel(const Lane& lane, const QRectF& bounds)
    {
        if (std::ranges::any_of(lane.pseudos, [&](PseudoId id) { return m_presenter.isMarked(id); }))
            m_painter.fillRect(bounds, m_theme.linked);
        const auto cell = [&](int left, int right) {
            return QRectF(left, bounds.top(), right - left, bounds.height());
        };
        write(cell(gap, m_geometry.variableLeft), lane.name, m_theme.text);
        write(cell(m_geometry.variableLeft, m_geometry.homeLeft - gap), lane.variable, m_theme.faint);
        write(cell(m_geometry.homeLeft, m_geometry.labelWidth), lane.home, m_theme.text);
    }

    [[nodiscard]] QRectF columnOf(InsnPosition insn) const
    {
        return {m_geometry.xOf({insn}), 0, std::max(m_geometry.insnWidth, 2.0), double(m_geometry.size.height())};
    }

    /// The selected insns, where blocks begin, and the calls, across which few registers keep their values.
    void paintRuler()
    {
        for (const InsnPosition insn : m_presenter.selectedInsns())
            m_painter.fillRect(columnOf(insn), m_theme.linkedExpression);
        const InsnPosition first = m_geometry.insnAt(m_geometry.labelWidth);
        const InsnPosition end =
            std::min(m_geometry.insnAt(m_geometry.size.width()).next(), m_allocation.insns.endId());
        double freeFrom = 0;
        for (InsnPosition insn = first; insn < end; insn = insn.next()) {
            const QRectF column = columnOf(insn);
            if (m_presenter.insnAt(insn).kind == StatementKind::CallInsn) {
                m_painter.setPen(QPen(m_theme.faint, 1, Qt::DotLine));
                m_painter.drawLine(
                    QLineF(column.center().x(), m_geometry.laneHeight, column.center().x(), column.bottom()));
            }
            const double left = std::max(column.left(), double(m_geometry.labelWidth));
            if ((insn != first && m_presenter.blockAt(insn) == m_presenter.blockAt(insn.previous())) || left < freeFrom)
                continue;
            // A name is written only where its block has room for it, so that it cannot be taken for the next one's.
            InsnPosition next = insn;
            while (next < end && m_presenter.blockAt(next) == m_presenter.blockAt(insn))
                next = next.next();
            const QString name = u"bb %1"_s.arg(m_presenter.blockAt(insn).value);
            const QRectF room(left + 3, 0, m_geometry.xOf({next}) - left - 3, m_geometry.laneHeight);
            if (room.width() > m_painter.fontMetrics().horizontalAdvance(name))
                write(room, name, m_theme.faint);
            m_painter.fillRect(QRectF(left, 0, 1, column.height()), m_theme.border);
            freeFrom = left + 4;
        }
    }

    /// A register is a solid bar, the stack a hatched one, and anything else an outline.
    void paintPseudo(PseudoId id, const QRectF& lane, bool showsName)
    {
        const Pseudo& pseudo = m_allocation.pseudos[id];
        const Home::Kind kind = pseudo.home.kind;
        const bool isInMemory = kind == Home::Kind::Slot || kind == Home::Kind::Memory;
        const QColor colour = kind == Home::Kind::Register ? m_theme.accent
                              : isInMemory                 ? m_theme.changed
                                                           : m_theme.faint;
        QColor fill = colour;
        fill.setAlpha(isInMemory ? 130 : 70);
        const QBrush brush(fill, kind == Home::Kind::Register ? Qt::SolidPattern
                                 : isInMemory                 ? Qt::BDiagPattern
                                                              : Qt::NoBrush);
        const bool isMarked = m_presenter.isMarked(id);
        for (const LiveRange& range : pseudo.ranges) {
            const double left = std::max(m_geometry.xOf(range.first), m_geometry.labelWidth - 2.0);
            const double right = std::min(m_geometry.xOf(range.last) + m_geometry.insnWidth / 2, lane.right() + 2);
            if (right < left)
                continue;
            const QRectF bar(left, lane.top() + 2, std::max(right - left, 1.0), lane.height() - 5);
            m_painter.setPen(QPen(isMarked ? m_theme.text : colour, isMarked ? 2 : 1));
            m_painter.setBrush(brush);
            m_painter.drawRect(bar);
            if (showsName && bar.width() > m_painter.fontMetrics().horizontalAdvance(nameOf(pseudo)) + 2)
                write(bar, nameOf(pseudo), m_theme.text, Qt::AlignHCenter);
        }
        if (!showsName && (isMarked || m_geometry.insnWidth >= roomForMarks))
            paintOccurrences(pseudo, lane);
    }

    void paintOccurrences(const Pseudo& pseudo, const QRectF& lane)
    {
        const double radius = std::clamp(m_geometry.insnWidth / 4, 2.0, lane.height() / 6);
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(m_theme.text);
        for (const HalfInsn moment : pseudo.occurrences) {
            m_painter.setBrush(moment.isWriting ? m_theme.text : m_theme.paper);
            m_painter.drawEllipse(QPointF(m_geometry.xOf(moment) + m_geometry.insnWidth / 4, lane.center().y()), radius,
                                  radius);
        }
        m_painter.setRenderHint(QPainter::Antialiasing, false);
    }

    QPainter& m_painter;
    const LiveRangesPresenter& m_presenter;
    const RegisterAllocation& m_allocation;
    const ChartGeometry& m_geometry;
    const Theme& m_theme;
};

} // namespace

void paintLiveRanges(QPainter& painter, const LiveRangesPresenter& presenter, const ChartGeometry& geometry,
                     const Theme& theme)
{
    ChartPainter(painter, presenter, geometry, theme).paint();
}

} // namespace gimlet
