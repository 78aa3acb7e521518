#pragma once

#include "controls/Accessible.h"
#include "painting/LiveRangesPainter.h"

#include <QAbstractScrollArea>

namespace gimlet {

/// Scrolls and zooms the chart of live ranges, and reports what is chosen in it. At first all insns fit its width.
class LiveRangesChart : public QAbstractScrollArea, public SpokenList {
    Q_OBJECT

public:
    explicit LiveRangesChart(LiveRangesPresenter& presenter);

    [[nodiscard]] ChartGeometry chartGeometry() const;

    [[nodiscard]] int spokenCount() const override;
    [[nodiscard]] Item spokenItem(int index) const override;
    [[nodiscard]] std::optional<int> spokenCurrent() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void showContent();
    void revealSelection();
    void fitScrollBars();
    /// What is at `x` stays there.
    void zoomBy(double factor, double x);
    void chooseLane(int lane);
    [[nodiscard]] std::optional<std::pair<int, PseudoId>> firstMarked() const;
    [[nodiscard]] std::optional<InsnPosition> insnAt(QPointF point) const;
    [[nodiscard]] std::optional<PseudoId> pseudoAt(QPointF point) const;

    LiveRangesPresenter& m_presenter;
    double m_zoom = 1;
    /// In characters: the widest name, variable and home.
    std::array<int, 3> m_labelLengths{};
};

} // namespace gimlet
