#pragma once

#include "commands/Options.h"
#include "lessons/LessonPlayer.h"
#include "panes/LessonPane.h"
#include "panes/WelcomePane.h"

namespace gimlet {

class MainWindow;

/// Brings the welcome page and lessons into the window, with the questions that opening a lesson takes.
class Classroom : public QObject {
    Q_OBJECT

public:
    explicit Classroom(MainWindow& window);
    ~Classroom() override;

    [[nodiscard]] LessonPlayer& player() { return m_player; }
    [[nodiscard]] LessonPane& pane() const { return *m_pane; }
    [[nodiscard]] WelcomePane& welcome() const { return *m_welcome; }

    void showWelcome();
    void chooseAndOpen();
    /// The caller has seen to the open text. A lesson that the user does not trust stays closed.
    std::optional<Failure> open(const Options& options);

private:
    void showPage();
    void closeWelcome();
    bool mayUse(const Lesson& lesson, const QStringList& items);

    MainWindow& m_window;
    LessonPlayer m_player;
    LessonPane* m_pane;
    WelcomePane* m_welcome;
};

} // namespace gimlet
