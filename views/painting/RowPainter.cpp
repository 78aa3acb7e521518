#include "painting/RowPainter.h"

#include <cmath>

namespace gimlet {
namespace {

constexpr int rowsKept = 2000;
constexpr double sourceBarWidth = 3;
constexpr double noteGap = 16;

} // namespace

void paintLink(QPainter& painter, const QRectF& bounds, Evidence evidence, const QColor& fill, const QColor& outline)
{
    if (!isGuess(evidence)) {
        painter.fillRect(bounds, fill);
        return;
    }
    painter.setPen(QPen(outline, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(bounds.adjusted(0.5, 0.5, -1, -1));
}

void paintRemarkMark(QPainter& painter, QPointF centre, RemarkKind kind, const Theme& theme)
{
    constexpr double radius = 3.5;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(kind == RemarkKind::Optimized ? theme.good
                        : kind == RemarkKind::Missed  ? theme.caution
                                                      : theme.faint,
                        1.3));
    painter.setBrush(kind == RemarkKind::Optimized ? theme.good : theme.paper);
    painter.drawConvexPolygon(QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(centre));
    painter.restore();
}

void paintRunMarks(QPainter& painter, QPointF centre, std::optional<Evidence> running,
                   std::optional<Evidence> breakpoint, const Theme& theme)
{
    constexpr double radius = 4.5;
    if (!running && !breakpoint)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (breakpoint) {
        painter.setPen(QPen(theme.bad, 1.2));
        painter.setBrush(isGuess(*breakpoint) ? theme.paper : theme.bad);
        painter.drawEllipse(centre, radius, radius);
    }
    if (running) {
        painter.setPen(QPen(theme.caution, 1.2));
        painter.setBrush(isGuess(*running) ? theme.paper : theme.changed);
        painter.drawConvexPolygon(
            QPolygonF({{-2.5, -radius - 1}, {radius + 1, 0}, {-2.5, radius + 1}}).translated(centre));
    }
    painter.restore();
}

QPen runningPen(Evidence evidence, double width, const Theme& theme)
{
    return {theme.changed, width, isGuess(evidence) ? Qt::DashLine : Qt::SolidLine};
}

RowPainter::RowPainter() : m_rows(rowsKept)
{
    takeFont();
}

void RowPainter::takeFont()
{
    m_font = codeFont();
    m_rows.clear();
    const QFontMetricsF metrics(m_font);
    m_metrics = {metrics.horizontalAdvance(u'0'), int(std::ceil(metrics.height())) + 3};
    m_smallFont.setPointSizeF(m_font.pointSizeF() * 0.88);
}

void RowPainter::setListing(ListingPtr listing)
{
    if (std::exchange(m_listing, std::move(listing)) != m_listing)
        m_rows.clear();
}

double RowPainter::gutterWidth() const
{
    return m_listing && m_listing->gutterWidth() > 0 ? (m_listing->gutterWidth() + 1) * m_metrics.characterWidth : 0;
}

RowPainter::Prepared& RowPainter::prepared(int index) const
{
    if (Prepared* known = m_rows.object(index))
        return *known;
    auto* fresh = new Prepared{m_listing->row(index), {}, nullptr};
    m_rows.insert(index, fresh);
    return *m_rows.object(index);
}

/// Laying text out costs more than all else here, so it waits until the text is painted or pointed at.
void RowPainter::layOut(Prepared& prepared, const Theme* theme) const
{
    if (prepared.layout.lineCount() > 0 && (!theme || theme == prepared.theme))
        return;
    QList<QTextLayout::FormatRange> formats;
    for (const auto& [span, kind] : theme ? prepared.row.colours : decltype(Row::colours)()) {
        formats.append({span.start, span.length, {}});
        formats.last().format.setForeground(theme->colourOf(kind));
    }
    QFont font = prepared.row.style == RowStyle::Heading ? m_smallFont : m_font;
    font.setBold(prepared.row.style == RowStyle::Label);
    prepared.theme = theme;
    prepared.layout.setFont(font);
    prepared.layout.setText(prepared.row.text);
    prepared.layout.setFormats(formats);
    prepared.layout.setCacheEnabled(true);
    prepared.layout.beginLayout();
    prepared.layout.createLine();
    prepared.layout.endLayout();
}

int RowPainter::columnAt(int index, double x) const
{
    Prepared& entry = prepared(index);
    layOut(entry, nullptr);
    const QTextLine line = entry.layout.lineAt(0);
    x -= entry.row.style == RowStyle::Heading ? 0 : gutterWidth();
    return x >= line.naturalTextWidth() ? int(entry.row.text.size()) : line.xToCursor(x, QTextLine::CursorOnCharacter);
}

double RowPainter::xOf(TextPlace place) const
{
    Prepared& entry = prepared(place.row);
    layOut(entry, nullptr);
    const int column = std::clamp(place.column, 0, int(entry.row.text.size()));
    return (entry.row.style == RowStyle::Heading ? 0 : gutterWidth()) + entry.layout.lineAt(0).cursorToX(column);
}

void RowPainter::paintBackground(QPainter& painter, int index, const QRectF& bounds, const RowState& state,
                                 const Theme& theme) const
{
    const Row& shown = row(index);
    if (shown.style == RowStyle::Heading)
        painter.fillRect(bounds, theme.heading);
    if (shown.style == RowStyle::NotUnderstood)
        painter.fillRect(bounds, theme.cautionPaper);
    if (shown.change == RowChange::Added || shown.change == RowChange::Removed)
        painter.fillRect(bounds, shown.change == RowChange::Added ? theme.addedPaper : theme.removedPaper);
    if (shown.change == RowChange::Absent)
        painter.fillRect(bounds, theme.header);
    if (shown.change == RowChange::Moved)
        painter.fillRect(bounds, theme.cautionPaper);
    if (state.hovered)
        paintLink(painter, bounds, *state.hovered, theme.hovered, theme.hoverOutline);
    if (state.selected)
        paintLink(painter, bounds, *state.selected, theme.linked, theme.accent);
    if (shown.sourceLine > 0)
        painter.fillRect(QRectF(bounds.topLeft(), QSizeF(sourceBarWidth, bounds.height())),
                         theme.colourOfLine(shown.sourceLine));
    if (state.running) {
        painter.setPen(runningPen(*state.running, 1, theme));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(bounds.adjusted(0.5, 0.5, -1, -1));
    }
    if (state.isCurrent) {
        painter.setPen(QPen(theme.accent, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(bounds.adjusted(0.5, 0.5, -1, -1));
    }
}

void RowPainter::paintText(QPainter& painter, int index, const RowGeometry& geometry, const RowState& state,
                           const Theme& theme) const
{
    Prepared& entry = prepared(index);
    layOut(entry, &theme);
    const Row& shown = entry.row;
    const QRectF& bounds = geometry.bounds;
    const auto boundsOf = [&](Span span) {
        return QRectF(QPointF(geometry.left + xOf({index, span.start}), bounds.top() + 1),
                      QPointF(geometry.left + xOf({index, span.start + span.length}), bounds.bottom() - 1));
    };
    for (const Span& part : shown.changedParts)
        painter.fillRect(boundsOf(part), theme.changedPaper);
    for (const auto& [span, role] : shown.names) {
        if (state.markedName.isEmpty() || QStringView(shown.text).mid(span.start, span.length) != state.markedName)
            continue;
        const QRectF name = boundsOf(span);
        painter.fillRect(name, role == NameRole::Definition ? theme.nameDefinition : theme.nameUse);
        if (role == NameRole::Definition)
            painter.fillRect(QRectF(name.left(), name.bottom() - 1, name.width(), 1.5), theme.text);
    }
    if (state.picked.length > 0)
        painter.fillRect(boundsOf(state.picked), theme.picked);

    const QTextLine line = entry.layout.lineAt(0);
    const double textLeft = geometry.left + xOf({index, 0});
    painter.setPen(shown.style == RowStyle::Heading || shown.style == RowStyle::Faint ? theme.faint : theme.text);
    line.draw(&painter, QPointF(textLeft, bounds.top() + std::round((bounds.height() - line.height()) / 2)));

    if (shown.isStruck) {
        const QRectF text =
            boundsOf({int(shown.text.size() - QStringView(shown.text).trimmed().size()), int(shown.text.size())});
        painter.setPen(QPen(theme.bad, 0));
        painter.drawLine(QLineF(text.left(), text.center().y(), text.right(), text.center().y()));
    }
    paintRunMarks(painter, {std::max(geometry.left - 7, bounds.left() + 5.5), bounds.center().y()}, state.running,
                  state.breakpoint, theme);
    if (state.remark)
        paintRemarkMark(painter, {bounds.right() - 6, bounds.center().y()}, *state.remark, theme);
    if (signOf(shown.change) != u' ' && shown.style != RowStyle::Heading) {
        painter.setFont(m_font);
        painter.setPen(shown.change == RowChange::Added     ? theme.good
                       : shown.change == RowChange::Removed ? theme.bad
                                                            : theme.caution);
        painter.drawText(QRectF(QPointF(geometry.left, bounds.top()), bounds.bottomRight()), Qt::AlignVCenter,
                         signOf(shown.change));
    }
    painter.setPen(theme.colourOf(TokenKind::Annotation));
    if (!shown.gutter.isEmpty()) {
        painter.setFont(m_font);
        const QRectF gutter(geometry.left, bounds.top(), gutterWidth() - m_metrics.characterWidth, bounds.height());
        painter.drawText(gutter, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, shown.gutter);
    }
    if (!shown.note.isEmpty() && (shown.style == RowStyle::Heading || state.selected || state.hovered)) {
        painter.setFont(m_smallFont);
        const QRectF room(QPointF(textLeft + line.naturalTextWidth() + noteGap, bounds.top()),
                          bounds.bottomRight() - QPointF(state.remark ? 14 : 6, 0));
        if (painter.fontMetrics().horizontalAdvance(shown.note) <= room.width())
            painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, shown.note);
    }
}

} // namespace gimlet
