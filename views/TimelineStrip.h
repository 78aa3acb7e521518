#pragma once

#include "views/Theme.h"
#include "workspace/Navigator.h"

#include <QWidget>

namespace gimlet {

/// Every pass in order. Those that changed the function have a bar and, where there is room, their name.
class TimelineStrip : public QWidget {
    Q_OBJECT

public:
    explicit TimelineStrip(Navigator& navigator);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QPoint pointOf(StepId step) const;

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

    [[nodiscard]] const Timeline& timeline() const { return m_navigator.links()->journey().timeline(); }
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 2; }
    [[nodiscard]] std::optional<StepId> stepAt(double x) const;
    [[nodiscard]] double widthOfLabel(StepId step) const;
    [[nodiscard]] QRectF labelBounds(StepId step) const;
    void arrange();
    void paintPhases(QPainter& painter, const Theme& theme) const;
    void paintBars(QPainter& painter, const Theme& theme) const;
    void paintLabels(QPainter& painter, const Theme& theme) const;

    Navigator& m_navigator;
    std::weak_ptr<const Timeline> m_arranged;
    Table<StepId, Slot> m_slots;
    /// The passes whose names fit side by side, those that changed most having first choice.
    std::vector<StepId> m_labelled;
    std::optional<StepId> m_hovered;
    int m_wheelRemainder = 0;
};

} // namespace gimlet
