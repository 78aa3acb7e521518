#include "contents/SourceMargin.h"

#include "painting/RowPainter.h"

#include <QTextBlock>
#include <QToolTip>

namespace gimlet {
namespace {

constexpr int breakpointColumnWidth = 16;

} // namespace

SourceMargin::SourceMargin(SourceEditor& editor, SourcePresenter& presenter, const SourceNotes& notes)
    : QWidget(&editor), m_editor(editor), m_presenter(presenter), m_notes(notes)
{
}

QSize SourceMargin::sizeHint() const
{
    const QString widestNumber = QString::number(std::max(m_editor.blockCount(), 10));
    return {m_editor.fontMetrics().horizontalAdvance(widestNumber) + breakpointColumnWidth + 18, 0};
}

int SourceMargin::rowAt(QPoint point) const
{
    return m_editor.cursorForPosition({0, point.y()}).blockNumber();
}

void SourceMargin::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    painter.setClipRect(0, 0, width(), m_editor.viewport()->height());
    painter.setFont(m_editor.font());
    const QHash<int, Severity> worst = m_editor.worstDiagnosticOfRows();
    for (const QTextBlock& block : m_editor.visibleBlocks()) {
        const int row = block.blockNumber();
        const QRectF bounds(0, m_editor.boundsOf(block).top(), width(), block.layout()->boundingRect().height());
        const bool isError = worst.value(row) == Severity::Error;
        if (worst.contains(row))
            painter.fillRect(bounds.adjusted(0, 0, -4, 0), isError ? theme.bad : theme.cautionPaper);
        else if (const int line = m_presenter.lineWithCode(row); line > 0)
            painter.fillRect(QRectF(bounds.topLeft(), QSizeF(3, bounds.height())), theme.colourOfLine(line));
        if (const auto remarks = m_notes.remarksOn(row); !remarks.empty() && !worst.contains(row))
            paintRemarkMark(painter, {breakpointColumnWidth + 4.5, bounds.center().y()}, remarks.front()->kind, theme);
        std::optional<Evidence> running;
        for (const auto& [range, evidence] : m_editor.running()) {
            if (range.begin.row == row)
                running = stronger(running.value_or(evidence), evidence);
        }
        paintRunMarks(painter, {9.5, bounds.center().y()}, running,
                      m_presenter.hasBreakpoint(row) ? std::optional(Evidence::Exact) : std::nullopt, theme);

        painter.setPen(isError ? theme.onAccent : theme.colourOf(TokenKind::Annotation));
        if (worst.contains(row))
            painter.drawText(bounds.adjusted(breakpointColumnWidth, 0, 0, 0), Qt::AlignVCenter,
                             QChar(isError ? u'×' : u'!'));
        painter.drawText(bounds.adjusted(0, 0, -9, 0), Qt::AlignRight | Qt::AlignVCenter, QString::number(row + 1));
    }
}

bool SourceMargin::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), m_notes.tipAsHtml(rowAt(help->pos()), {}), this);
    return true;
}

void SourceMargin::mousePressEvent(QMouseEvent* event)
{
    const int row = rowAt(event->pos());
    event->pos().x() < breakpointColumnWidth ? m_presenter.toggleBreakpoint(row) : m_presenter.goToLine(row + 1);
}

} // namespace gimlet
