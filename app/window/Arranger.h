#pragma once

#include "lessons/Scene.h"
#include "preferences/Preferences.h"
#include "window/Panes.h"

#include <map>

namespace gimlet {

/// Lends the window to the welcome page, a lesson or a presentation, and gives the user's own layout back afterwards.
class Arranger : public QObject {
public:
    /// Of those that want the window, the last here gets it.
    enum class Borrower { Presentation, Lesson, Welcome };

    Arranger(QMainWindow& window, const Panes& panes);

    /// Shows just these panes. Asking for the same again leaves them as the user has sized them.
    void lend(Borrower borrower, const PaneColumns& columns);
    void takeBack(Borrower borrower);
    [[nodiscard]] bool isLentTo(Borrower borrower) const { return m_requests.contains(borrower); }

    /// The user's own, also while the window is lent.
    [[nodiscard]] Preferences::Layout ownLayout() const;
    void restore(const Preferences::Layout& layout);
    void reset();
    /// After the window has changed size.
    void shareOutRoom() const;

private:
    using Columns = QList<QList<Pane*>>;

    void follow();
    void removeAll();
    void arrange(const PaneColumns& columns);
    [[nodiscard]] Columns panesOf(const PaneColumns& columns) const;
    [[nodiscard]] Columns openColumns() const;

    QMainWindow& m_window;
    const Panes& m_panes;
    std::map<Borrower, PaneColumns> m_requests;
    std::optional<Preferences::Layout> m_own;
    /// Empty while the layout is the user's own.
    Columns m_columns;
};

} // namespace gimlet
