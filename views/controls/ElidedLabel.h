#pragma once

#include <QWidget>

namespace gimlet {

/// Plain text on one line that never forces its parent wider. What is cut off is in the tooltip.
class ElidedLabel : public QWidget {
public:
    /// A label that fills the room it is given asks for none. A new text then costs no new layout of the docks,
    /// which would repaint the whole window.
    enum class Width { OfText, OfRoom };

    explicit ElidedLabel(Width width, Qt::Alignment alignment = Qt::AlignLeft);

    [[nodiscard]] QString text() const { return accessibleName(); }
    void setText(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Width m_width;
    Qt::Alignment m_alignment;
};

} // namespace gimlet
