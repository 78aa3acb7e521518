#pragma once

#include "controls/Accessible.h"
#include "painting/Theme.h"
#include "presenters/TimelinePresenter.h"

#include <QWidget>

namespace gimlet {

/// Every pass in order. Those that changed the function have a bar and, where there is room, their name. In a
/// comparison, the other build has a second lane.
class TimelineStrip : public QWidget, public SpokenList {
    Q_OBJECT

public:
    explicit TimelineStrip(TimelinePresenter& presenter);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QPoint pointOf(StepId step) const;

    [[nodiscard]] QRectF boundsOf(Landmark landmark) const;

    [[nodiscard]] int spokenCount() const override;
    [[nodiscard]] Item spokenItem(int index) const override;
    [[nodiscard]] std::optional<int> spokenCurrent() const override;

Q_SIGNALS:
    void stageChosen(gimlet::Landmark landmark);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Slot {
        double left = 0;
        double width = 0;
        /// 0 where it has not been measured.
        double labelWidth = 0;

        [[nodiscard]] double centre() const { return left + width / 2; }
    };

    [[nodiscard]] const auto& columns() const { return m_presenter.columns(); }
    [[nodiscard]] int lanesHeight() const;
    [[nodiscard]] IdRange<ColumnId> phaseFrom(ColumnId first) const;
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 2; }
    [[nodiscard]] std::optional<ColumnId> columnAt(double x) const;
    [[nodiscard]] double widthOfLabel(ColumnId column) const;
    [[nodiscard]] QRectF labelBounds(ColumnId column) const;
    void arrange();
    [[nodiscard]] std::optional<Landmark> landmarkAt(QPointF point) const;
    /// Returns the room that they leave for the passes.
    Slot arrangeLandmarks();
    void paintLandmarks(QPainter& painter, const Theme& theme) const;
    void paintPhases(QPainter& painter, const Theme& theme) const;
    void paintBars(QPainter& painter, const Theme& theme) const;
    void paintDifferences(QPainter& painter, const Theme& theme) const;
    void paintLabels(QPainter& painter, const Theme& theme) const;

    TimelinePresenter& m_presenter;
    Table<ColumnId, Slot> m_slots;
    /// The passes whose names fit side by side, those that changed most having first choice.
    std::vector<ColumnId> m_labelled;
    std::optional<ColumnId> m_hovered;
    std::map<Landmark, Slot> m_landmarks;
    std::optional<Landmark> m_hoveredLandmark;
    int m_wheelRemainder = 0;
};

} // namespace gimlet
