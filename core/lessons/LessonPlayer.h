#pragma once

#include "lessons/Lesson.h"
#include "source/BuildSettings.h"

#include <QObject>

#include <functional>
#include <map>

namespace gimlet {

struct Workspace;

/// Goes through a lesson, and puts the workspace into the state that each page asks for.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    /// `mayDropText` is asked before a program takes the place of the open text.
    LessonPlayer(Workspace& workspace, std::function<bool()> mayDropText);

    /// The caller has seen to `needsConsent` and to the open text. The same file again stays at its page.
    void open(Lesson lesson);
    /// The program stays open, with the user's own compiler and flags again.
    void close();

    /// Both are null while no lesson is open.
    [[nodiscard]] const Lesson* lesson() const { return m_lesson ? &*m_lesson : nullptr; }
    [[nodiscard]] const Page* page() const { return m_lesson ? &m_lesson->pages[m_page] : nullptr; }
    /// The first page of the present step.
    [[nodiscard]] const Page& question() const { return *(page() - (page()->kind == Page::Kind::Answer ? 1 : 0)); }
    [[nodiscard]] bool isAsking() const { return m_lesson && page()->kind == Page::Kind::Question; }
    /// None while the page's compiler is missing, since they would show another's code.
    [[nodiscard]] PaneColumns panes() const;
    /// Which of the present step's choices the student took.
    [[nodiscard]] std::optional<std::size_t> prediction() const;

    [[nodiscard]] bool canTurn(int direction) const;
    void turn(int direction);
    void goToStep(int step);
    /// Reveals the answer.
    void predict(std::size_t choice);

    /// Why the panes may not show what the text says; empty if they do.
    [[nodiscard]] QString notice() const;
    /// Whether the student has changed the program or how it is compiled.
    [[nodiscard]] bool hasStrayed() const;
    void restorePage();

Q_SIGNALS:
    /// Also when a lesson opens or closes.
    void pageChanged();
    void noticeChanged();

private:
    void goTo(std::size_t index);
    void openProgram(const LessonProgram& program);
    void showPage();
    void selectWhenReady();
    [[nodiscard]] bool isProgramEdited() const;

    Workspace& m_workspace;
    std::function<bool()> m_mayDropText;
    std::optional<Lesson> m_lesson;
    std::size_t m_page = 0;
    std::map<int, std::size_t> m_predictions;
    BuildSettings m_ownSettings;
    BuildSettings m_pageSettings;
    QString m_missingCompiler;
    QString m_selectionFailure;
    bool m_awaitsLinks = false;
    bool m_isOpeningProgram = false;
};

} // namespace gimlet
