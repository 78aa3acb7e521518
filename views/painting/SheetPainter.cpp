#include "painting/SheetPainter.h"

#include "exports/Printable.h"
#include "layout/Layouter.h"
#include "painting/GraphPainter.h"
#include "process/Sentences.h"

#include <cmath>

namespace gimlet {
namespace {

constexpr int margin = 10;
constexpr int noteRoom = 24;
constexpr std::size_t mostBlocks = 2000;

class PrintableListing : public Listing {
public:
    explicit PrintableListing(ListingPtr listing) : m_listing(std::move(listing))
    {
        widenGutter(std::size_t(m_listing->gutterWidth()));
    }

    [[nodiscard]] int rowCount() const override { return m_listing->rowCount(); }
    [[nodiscard]] Row row(int index) const override { return printable(m_listing->row(index)); }
    [[nodiscard]] RowMarks marks(const Focus& focus) const override { return m_listing->marks(focus); }

private:
    ListingPtr m_listing;
};

} // namespace

RowState SheetPainter::Column::stateOf(int row) const
{
    RowState state;
    if (const auto mark = marks.find(row); mark != marks.end())
        state.selected = mark->second;
    return state;
}

SheetPainter::SheetPainter(const Sheet& sheet) : m_sheet(sheet)
{
    m_sheet.heading = printable(sheet.heading);
    for (const auto& [listing, marks] : sheet.columns) {
        m_columns.emplace_back().marks = marks;
        m_columns.back().rows.setListing(std::make_shared<const PrintableListing>(listing));
    }
}

std::optional<Failure> SheetPainter::layOut(int rowsOnPage, const std::stop_token& stop)
{
    if (!m_sheet.graph) {
        measureRows(stop);
        m_rowsOnPage = std::clamp(m_rowCount, 1, rowsOnPage);
        m_pageSize.setHeight(m_rowsOnPage * rowHeight());
    } else if (std::optional<Failure> failure = layOutGraph(stop)) {
        return failure;
    }
    // A long list of flags is cut short; it must not make a small graph a speck.
    constexpr int widestHeading = 900;
    const int heading = QFontMetrics(m_columns.front().rows.smallFont()).horizontalAdvance(m_sheet.heading);
    m_pageSize = QSize(std::max(m_pageSize.width(), std::min(heading + 3 * margin, widestHeading)),
                       m_pageSize.height() + headingHeight() + margin);
    return std::nullopt;
}

std::optional<Failure> SheetPainter::layOutGraph(const std::stop_token& stop)
{
    if (m_sheet.graph->blocks().size() > mostBlocks)
        return Failure{Sentences::tr("This graph has %1 blocks, and Gimlet draws at most %2. Export it as text or dot.")
                           .arg(m_sheet.graph->blocks().size())
                           .arg(mostBlocks)};
    m_graph = makeWholeGraph(m_sheet.graph, m_columns.front().rows.metrics());
    const LayoutResult result = Layouter().place(m_graph->shape, stop);
    if (!result.placement)
        return Failure{Sentences::tr("The graph could not be laid out: %1").arg(result.failure)};
    m_graph->placement = result.placement;
    m_pageSize = QSize(int(result.placement->size.x) + 2 * margin, int(result.placement->size.y) + margin);
    return std::nullopt;
}

void SheetPainter::measureRows(const std::stop_token& stop)
{
    m_pageSize = {0, 0};
    for (Column& column : m_columns) {
        const QFontMetrics notes(column.rows.smallFont());
        const int count = column.rows.listing()->rowCount();
        for (int index = 0; index < count && !stop.stop_requested(); ++index) {
            const Row row = column.rows.row(index);
            const bool showsNote =
                !row.note.isEmpty() && (row.style == RowStyle::Heading || column.marks.contains(index));
            const double end = column.rows.xOf({index, int(row.text.size())}) +
                               (showsNote ? noteRoom + notes.horizontalAdvance(row.note) : 0);
            column.width = std::max(column.width, int(std::ceil(end)) + 2 * margin);
        }
        m_rowCount = std::max(m_rowCount, count);
        m_pageSize.rwidth() += column.width;
    }
}

void SheetPainter::paint(QPainter& painter, int page, const Theme& theme) const
{
    const Column& first = m_columns.front();
    const QRect heading(0, 0, m_pageSize.width(), headingHeight());
    painter.fillRect(QRect({}, m_pageSize), theme.paper);
    painter.fillRect(heading, theme.header);
    painter.fillRect(QRect(0, heading.bottom(), heading.width(), 1), theme.border);
    painter.setFont(first.rows.smallFont());
    painter.setPen(theme.text);
    painter.drawText(heading.adjusted(margin, 0, 0, 0), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_sheet.heading, Qt::ElideRight, heading.width() - 2 * margin));
    painter.save();
    painter.translate(0, headingHeight());
    if (m_graph) {
        const GraphPainter graph(*m_graph, first.rows);
        painter.translate(std::floor((m_pageSize.width() - graph.bounds().width()) / 2), margin);
        graph.paint(
            painter, graph.bounds(), [&first](int row) { return first.stateOf(row); }, theme);
    } else {
        paintRows(painter, page, theme);
    }
    painter.restore();
}

void SheetPainter::paintRows(QPainter& painter, int page, const Theme& theme) const
{
    const int first = page * m_rowsOnPage;
    int left = 0;
    for (const Column& column : m_columns) {
        const int width = &column == &m_columns.back() ? m_pageSize.width() - left : column.width;
        for (int row = first; row < std::min(first + m_rowsOnPage, column.rows.listing()->rowCount()); ++row) {
            const QRectF bounds(left, (row - first) * rowHeight(), width, rowHeight());
            column.rows.paintBackground(painter, row, bounds, column.stateOf(row), theme);
            column.rows.paintText(painter, row, {bounds, double(left + margin)}, column.stateOf(row), theme);
        }
        left += width;
    }
}

} // namespace gimlet
