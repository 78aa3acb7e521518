#pragma once

#include "contents/RowView.h"

namespace gimlet {

/// A listing as text. It paints only the rows in view.
class ListingView : public RowView {
    Q_OBJECT

public:
    explicit ListingView(ListingPresenter& presenter);

    /// Takes up the presenter's listing. The selected row keeps its place on the screen.
    void showContent();
    void clear() { setListing(nullptr); }

    [[nodiscard]] QRectF boundsOf(int row) const override;
    [[nodiscard]] QPointF pointOf(TextPlace place) const override;

protected:
    [[nodiscard]] std::optional<TextPlace> placeAt(QPointF point) const override;
    void scrollTo(TextPlace place, bool centre) override;
    void followMetrics() override;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double left() const;
    [[nodiscard]] int rowsInView() const;
    [[nodiscard]] TextPlace nearestPlace(QPointF point) const;
    void fitScrollBars();

    std::string m_function;
    /// How far down the view the selection was when it was last painted.
    std::optional<int> m_selectionOffset;
    std::optional<QPointF> m_pressPoint;
    TextPlace m_pressPlace;
    bool m_dragging = false;
};

} // namespace gimlet
