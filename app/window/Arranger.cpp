#include "window/Arranger.h"

#include <QPointer>
#include <QStyle>

#include <algorithm>
#include <utility>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int layoutVersion = 2;
/// A lesson's width is the same on every page, so that its text and buttons stay under the pointer.
constexpr int lessonPercent = 31;

/// How much of the width a column gets, by how long the lines of its panes tend to be.
int shareOf(const QList<Pane*>& column)
{
    const QHash<QString, int> shares{{u"lesson"_s, 0},   {u"source"_s, 9},   {u"assembly"_s, 8},    {u"stages"_s, 19},
                                     {u"history"_s, 15}, {u"remarks"_s, 19}, {u"sideBySide"_s, 19}, {u"pattern"_s, 19}};
    int share = 0;
    for (const Pane* pane : column)
        share = std::max(share, shares.value(pane->objectName(), 12));
    return share;
}

} // namespace

Arranger::Arranger(QMainWindow& window, const Panes& panes) : m_window(window), m_panes(panes)
{
    for (const Pane* pane : panes.all())
        connect(pane->toggleViewAction(), &QAction::toggled, this, &Arranger::shareOutRoom, Qt::QueuedConnection);
}

void Arranger::lend(Borrower borrower, const PaneColumns& columns)
{
    m_requests[borrower] = columns;
    follow();
}

void Arranger::takeBack(Borrower borrower)
{
    if (m_requests.erase(borrower) > 0)
        follow();
}

Preferences::Layout Arranger::ownLayout() const
{
    return m_own ? *m_own : Preferences::Layout{{}, m_window.saveState(layoutVersion), m_panes.options()};
}

void Arranger::restore(const Preferences::Layout& layout)
{
    m_panes.resetLayout();
    // For a hidden window that is to fill the screen, Qt keeps a copy of the state and puts it back as the window is
    // shown. If the panes have been arranged anew by then, that copy points to freed memory.
    const Qt::WindowStates states = m_window.windowState();
    if (!m_window.isVisible())
        m_window.setWindowState(Qt::WindowNoState);
    m_window.restoreState(layout.docks, layoutVersion);
    m_window.setWindowState(states);
    // Setting them also unpins a pane.
    if (layout.panes != m_panes.options())
        m_panes.setOptions(layout.panes);
}

void Arranger::reset()
{
    m_requests.empty() ? restore({}) : arrange(m_requests.rbegin()->second);
}

void Arranger::follow()
{
    const QPointer<QWidget> focus = m_window.focusWidget();
    m_own = ownLayout();
    if (m_requests.empty()) {
        removeAll();
        restore(*std::exchange(m_own, std::nullopt));
    } else if (const PaneColumns& columns = m_requests.rbegin()->second; openColumns() != panesOf(columns)) {
        arrange(columns);
    }
    // Qt hands the keyboard to some button whenever its widget is hidden, however briefly.
    if (focus && focus->isVisible())
        focus->setFocus();
    else if (QWidget* other = m_window.focusWidget())
        other->clearFocus();
}

Arranger::Columns Arranger::panesOf(const PaneColumns& columns) const
{
    Columns panes;
    for (const QStringList& names : columns) {
        panes.emplace_back();
        for (const QString& name : names)
            panes.last() << m_window.findChild<Pane*>(name);
        panes.last().removeAll(nullptr);
    }
    panes.removeIf(std::mem_fn(&QList<Pane*>::isEmpty));
    return panes;
}

Arranger::Columns Arranger::openColumns() const
{
    Columns columns = m_columns;
    for (QList<Pane*>& column : columns)
        column.removeIf([](const Pane* pane) { return pane->isHidden(); });
    columns.removeIf(std::mem_fn(&QList<Pane*>::isEmpty));
    return columns;
}

void Arranger::removeAll()
{
    m_columns.clear();
    for (Pane* pane : m_window.findChildren<Pane*>()) {
        pane->setFloating(false);
        m_window.removeDockWidget(pane);
    }
}

void Arranger::arrange(const PaneColumns& columns)
{
    removeAll();
    const Columns wanted = panesOf(columns);
    m_columns = wanted;
    // The others wait at the right, closed, for the user to open them.
    for (Pane* pane : m_panes.all()) {
        if (std::ranges::none_of(wanted, [pane](const QList<Pane*>& column) { return column.contains(pane); }))
            m_columns << QList<Pane*>{pane};
    }
    for (const QList<Pane*>& column : m_columns)
        m_window.addDockWidget(Qt::LeftDockWidgetArea, column.front(), Qt::Horizontal);
    for (const QList<Pane*>& column : wanted) {
        for (qsizetype row = 0; row < column.size(); ++row) {
            if (row > 0)
                m_window.splitDockWidget(column[row - 1], column[row], Qt::Vertical);
            column[row]->show();
        }
    }
    shareOutRoom();
}

void Arranger::shareOutRoom() const
{
    const Columns columns = openColumns();
    const int separator = m_window.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent);
    const int lessonWidth = m_window.width() * lessonPercent / 100;
    int shares = 0;
    int room = m_window.width() - separator * int(columns.size() - 1);
    for (const QList<Pane*>& column : columns) {
        shares += shareOf(column);
        room -= shareOf(column) == 0 ? lessonWidth : 0;
    }
    QList<QDockWidget*> tops;
    QList<int> widths;
    for (const QList<Pane*>& column : columns) {
        const int share = shareOf(column);
        tops << column.front();
        widths << std::max(1, share == 0 ? lessonWidth : room * share / shares);
        if (column.size() > 1)
            m_window.resizeDocks({column.begin(), column.end()},
                                 QList<int>(column.size(), m_window.height() / int(column.size())), Qt::Vertical);
    }
    if (!tops.isEmpty())
        m_window.resizeDocks(tops, widths, Qt::Horizontal);
}

} // namespace gimlet
