#pragma once

#include <QBoxLayout>
#include <QMainWindow>
#include <QToolBar>

#include <functional>

namespace gimlet {

/// Something to know about all that the window shows. It deletes itself when it is dismissed.
class NoticeBar : public QToolBar {
    Q_OBJECT

public:
    /// It adds itself to the window, below the other bars.
    NoticeBar(QMainWindow& window, const QString& notice);

    /// A button that dismisses the notice and then acts.
    void addChoice(const QString& text, const std::function<void()>& act);

Q_SIGNALS:
    /// With no choice made.
    void dismissed();

private:
    QHBoxLayout* m_choices = new QHBoxLayout;
};

} // namespace gimlet
