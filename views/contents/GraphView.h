#pragma once

#include "contents/RowView.h"
#include "painting/GraphPainter.h"
#include "presenters/IrPresenter.h"

#include <QVariantAnimation>

namespace gimlet {

/// A graph that pans and zooms.
class GraphView : public RowView {
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.2;

    explicit GraphView(IrPresenter& presenter);

    /// Takes up the presenter's graph. The selected row, or else a block that was in view, keeps its place on the
    /// screen.
    void showContent();
    void clear();

    /// Otherwise each graph is placed afresh, so that all of it shows.
    void setKeepsPlace(bool keeps) { m_keepsPlace = keeps; }

    void zoomBy(double factor);
    void fit();
    [[nodiscard]] bool isMoving() const { return m_motion.state() == QAbstractAnimation::Running; }
    [[nodiscard]] double scale() const { return m_scale; }

    [[nodiscard]] QRectF boundsOf(int row) const override;
    [[nodiscard]] QPointF pointOf(TextPlace place) const override;

protected:
    [[nodiscard]] std::optional<TextPlace> placeAt(QPointF point) const override;
    void scrollTo(TextPlace place, bool centre) override;
    void followMetrics() override { m_presenter.setMetrics(metrics()); }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] GraphPainter picture() const { return {*m_graph, rows()}; }
    [[nodiscard]] QTransform transform() const { return {m_scale, 0, 0, m_scale, m_offset.x(), m_offset.y()}; }
    [[nodiscard]] QSizeF scalesThatFit() const;
    /// False if no block that was in view has survived.
    bool holdSurvivors();
    void revealChanges();
    void startMotion(QPointF earlierOffset);
    void placeForReading();
    void centreAt(double scale);
    void panBy(QPointF distance);
    void zoomAround(QPointF fixed, double factor);
    void noteSelectionPlace();

    IrPresenter& m_presenter;
    GraphPtr m_graph;
    std::string m_function;
    double m_scale = 1;
    QPointF m_offset;
    /// Until the user pans or zooms, each new graph is placed afresh.
    bool m_placedByUser = false;
    bool m_keepsPlace = true;
    std::optional<QPointF> m_selectionPlace;
    std::optional<QPointF> m_dragPoint;
    bool m_dragging = false;
    QVariantAnimation m_motion;
    QPointF m_shift;
};

} // namespace gimlet
