#pragma once

#include "painting/Theme.h"
#include "presenters/LiveRangesPresenter.h"

#include <QPainter>

namespace gimlet {

/// Where the parts of the chart are in its viewport. The insns run from left to right under a ruler, and the labels
/// of the lanes stand before them.
struct ChartGeometry {
    QSize size;
    int laneHeight = 1;
    int firstLane = 0;
    /// Where the variable and the home of a label start, and where the labels end.
    int variableLeft = 0;
    int homeLeft = 0;
    int labelWidth = 0;
    double insnWidth = 1;
    int scrolled = 0;

    [[nodiscard]] double xOf(HalfInsn moment) const { return labelWidth - scrolled + moment.halves() * insnWidth / 2; }
    [[nodiscard]] QRectF boundsOf(int lane) const
    {
        return {0, double(lane - firstLane + 1) * laneHeight, double(size.width()), double(laneHeight)};
    }
    /// Neither is checked against how many there are.
    [[nodiscard]] InsnPosition insnAt(double x) const
    {
        return InsnPosition(int((x - labelWidth + scrolled) / insnWidth));
    }
    [[nodiscard]] int laneAt(double y) const { return firstLane + int(y / laneHeight) - 1; }
    [[nodiscard]] int lanesInView() const { return std::max(1, size.height() / laneHeight - 1); }
};

/// Paints only what is in view. The presenter must have an allocation.
void paintLiveRanges(QPainter& painter, const LiveRangesPresenter& presenter, const ChartGeometry& geometry,
                     const Theme& theme);

} // namespace gimlet
