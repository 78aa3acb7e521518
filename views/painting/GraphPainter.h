#pragma once

#include "painting/RowPainter.h"

#include <functional>

namespace gimlet {

/// How far the blocks have come from their places in the graph before.
struct Motion {
    /// From 0 to 1.
    double progress = 1;
    /// From the earlier graph's coordinates to this one's.
    QPointF shift;
};

/// Paints a graph that has been laid out, in its own coordinates.
class GraphPainter {
public:
    GraphPainter(const Graph& graph, const RowPainter& rows, Motion motion = {})
        : m_graph(graph), m_rows(rows), m_motion(motion)
    {
    }

    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] QRectF boundsOf(const Graph::Node& node) const;
    /// In the coordinates of the graph before. The node must have been in it.
    [[nodiscard]] static QRectF earlierBoundsOf(const Graph::Node& node);
    /// Empty if the row is not drawn.
    [[nodiscard]] QRectF boundsOfRow(int row) const;
    [[nodiscard]] std::optional<TextPlace> placeAt(QPointF point) const;

    /// Paints what touches `visible`, and leaves out text that would be too small to read.
    void paint(QPainter& painter, const QRectF& visible, const std::function<RowState(int)>& stateOf,
               const Theme& theme, const GraphMarks& marks = {}) const;

private:
    void paintLoops(QPainter& painter, const Theme& theme) const;
    void paintArrow(QPainter& painter, std::size_t index, const QRectF& visible, const GraphMarks& marks,
                    const Theme& theme) const;
    void paintMarks(QPainter& painter, const Graph::Node& node, const GraphMarks& marks, const Theme& theme) const;
    void paintStub(QPainter& painter, const Graph::Node& node, const Theme& theme) const;
    void paintBlock(QPainter& painter, const Graph::Node& node, const QRectF& visible,
                    const std::function<RowState(int)>& stateOf, const Theme& theme) const;

    const Graph& m_graph;
    const RowPainter& m_rows;
    Motion m_motion;
};

} // namespace gimlet
