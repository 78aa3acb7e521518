#pragma once

#include "layout/DrawnEdge.h"
#include "layout/Shape.h"

#include <QByteArray>
#include <QCache>
#include <QString>

#include <memory>
#include <mutex>
#include <stop_token>

namespace gimlet {

struct LayoutResult {
    std::shared_ptr<const Placement> placement;
    /// Why there is no placement.
    QString failure;
};

/// Turns boxes and arrows into positions, and remembers them by shape. Any thread may call it.
class Layouter {
public:
    Layouter();

    /// Waits for the layout program, unless the shape is remembered.
    LayoutResult place(const Shape& shape, const std::stop_token& stop);

    /// Never waits; null if the shape has not been placed.
    std::shared_ptr<const Placement> remembered(const Shape& shape);

private:
    std::mutex m_mutex;
    QCache<QByteArray, std::shared_ptr<const Placement>> m_placements;
};

/// The edges of one of GCC's `.dot` files, read by cgraph in the layout program. None if it cannot be read.
std::vector<DrawnEdge> edgesDrawnIn(const QByteArray& dot, const std::stop_token& stop);

} // namespace gimlet
