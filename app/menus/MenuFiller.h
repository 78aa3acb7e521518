#pragma once

#include "window/MainWindow.h"

#include <QMenuBar>

namespace gimlet {

/// Adds named actions to the window's menus.
class MenuFiller {
protected:
    explicit MenuFiller(MainWindow& window) : m_window(window), m_workspace(window.workspace()), m_panes(window.panes())
    {
    }

    void start(const QString& title) { m_menu = m_window.menuBar()->addMenu(title); }

    template <class Action>
    QAction* add(const char* name, const QString& text, const QList<QKeySequence>& keys, Action run)
    {
        QAction* action = m_menu->addAction(text, &m_window, std::move(run));
        action->setObjectName(QLatin1StringView(name));
        action->setShortcuts(keys);
        return action;
    }

    MainWindow& m_window;
    Workspace& m_workspace;
    const Panes& m_panes;
    QMenu* m_menu = nullptr;
};

/// The menu of diffs, comparisons and bisection.
void addCompareMenu(MainWindow& window);
/// The menu that runs and steps the program.
void addRunMenu(MainWindow& window);
void addLearnMenu(MainWindow& window);
void addLanguageMenu(MainWindow& window, QMenu& parent);
/// Zoom and presentation mode.
void addPresentingActions(MainWindow& window, QMenu& menu);

} // namespace gimlet
