#pragma once

#include <QLabel>

namespace gimlet {

/// Plain text on one line that never forces its parent wider. What is cut off is in the tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QPalette::ColorRole role = QPalette::PlaceholderText);

    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace gimlet
