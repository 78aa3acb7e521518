#pragma once

#include "exports/Sheet.h"
#include "painting/RowPainter.h"

#include <algorithm>
#include <deque>

namespace gimlet {

/// Paints all of a sheet under its heading, with the painters of the panes.
class SheetPainter {
public:
    explicit SheetPainter(const Sheet& sheet);

    /// To be called first. Rows are broken into pages of `rowsOnPage`; a graph is always one.
    std::optional<Failure> layOut(int rowsOnPage, const std::stop_token& stop);

    [[nodiscard]] QSize pageSize() const { return m_pageSize; }
    [[nodiscard]] int pageCount() const { return std::max(1, (m_rowCount + m_rowsOnPage - 1) / m_rowsOnPage); }
    void paint(QPainter& painter, int page, const Theme& theme) const;

private:
    struct Column {
        RowPainter rows;
        RowMarks marks;
        int width = 0;

        [[nodiscard]] RowState stateOf(int row) const;
    };

    std::optional<Failure> layOutGraph(const std::stop_token& stop);
    void measureRows(const std::stop_token& stop);
    void paintRows(QPainter& painter, int page, const Theme& theme) const;
    [[nodiscard]] int rowHeight() const { return m_columns.front().rows.metrics().rowHeight; }
    [[nodiscard]] int headingHeight() const { return rowHeight() * 3 / 2; }

    Sheet m_sheet;
    std::deque<Column> m_columns;
    std::optional<Graph> m_graph;
    int m_rowCount = 0;
    int m_rowsOnPage = 1;
    QSize m_pageSize;
};

} // namespace gimlet
