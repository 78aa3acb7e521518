#pragma once

#include "contents/LessonText.h"
#include "panes/Pane.h"

#include <QPushButton>

namespace gimlet {

/// The present step of a lesson, and the buttons that go on from it.
class LessonPane : public Pane {
    Q_OBJECT

public:
    explicit LessonPane(LessonPlayer& player);

    void perform(EditVerb verb) override;
    /// For a clicker: shows the rest of the text first, and then turns the page.
    void readOn(int direction);

Q_SIGNALS:
    /// The student has gone on from the last page.
    void finished();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPage();
    void showNotice();
    void listSteps();

    LessonPlayer& m_player;
    LessonText* m_text;
    FlatButton* m_restore;
    QPushButton* m_back = new QPushButton(tr("Back"));
    QPushButton* m_steps = new QPushButton;
    QPushButton* m_next = new QPushButton;
};

} // namespace gimlet
