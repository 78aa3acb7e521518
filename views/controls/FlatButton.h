#pragma once

#include <QAbstractButton>

namespace gimlet {

/// A word to click. When it is checked it is bold and in the accent colour, or with `Look::Filled`, on it.
class FlatButton : public QAbstractButton {
public:
    enum class Look { Plain, Filled };

    FlatButton(const QString& text, const QString& description, Look look = Look::Plain);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QFont fontWhen(bool checked) const;

    Look m_look;
};

} // namespace gimlet
