#pragma once

#include <QByteArray>
#include <QObject>
#include <QSize>
#include <QTimer>

#include <optional>

namespace gimlet {

class MainWindow;

/// The window for a projector: the whole screen, large type, high contrast and few panes.
class Presentation : public QObject {
    Q_OBJECT

public:
    explicit Presentation(MainWindow& window);

    [[nodiscard]] bool isOn() const { return m_before.has_value(); }
    void setOn(bool on);
    /// As it is when the window is not presenting.
    [[nodiscard]] QByteArray ownGeometry() const;

    void choosePane(const QString& name, bool chosen);
    /// A clicker's press: through the lesson if one is open, and otherwise through the passes that changed something.
    void step(int direction);

Q_SIGNALS:
    void toggled(bool on);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Frame {
        QByteArray geometry;
        Qt::WindowStates state;
    };

    [[nodiscard]] bool isOnRtl() const;
    void showPanes();
    void giveLayoutBack();

    MainWindow& m_window;
    std::optional<Frame> m_before;
    QSize m_ownSize;
    QTimer m_leaving;
    bool m_showsRtl = false;
};

} // namespace gimlet
