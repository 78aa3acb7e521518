#include "panes/Arrangement.h"

#include <QLayout>

#include <algorithm>

namespace gimlet {
namespace {

constexpr int wholeRoom = 1000;

/// Panes side by side, one above the other or, where it has no parts, as tabs.
struct Nest {
    Qt::Orientation orientation = Qt::Vertical;
    std::vector<Nest> parts;
    QList<Pane*> tabs;

    bool operator==(const Nest&) const = default;
    [[nodiscard]] Pane* first() const { return parts.empty() ? tabs.front() : parts.front().first(); }
};

/// The groups that straight cuts through all of the panes leave.
QList<QList<Pane*>> cut(QList<Pane*> panes, Qt::Orientation orientation, const SavedLayout& layout)
{
    const auto placeOf = [&](const Pane* pane) {
        const QRect place = layout[pane->objectName()].place;
        return orientation == Qt::Horizontal ? std::pair(place.left(), place.right())
                                             : std::pair(place.top(), place.bottom());
    };
    std::ranges::stable_sort(panes, {}, placeOf);
    QList<QList<Pane*>> groups;
    int end = -1;
    for (Pane* pane : panes) {
        if (placeOf(pane).first > end)
            groups.emplace_back();
        groups.last() << pane;
        end = std::max(end, placeOf(pane).second);
    }
    return groups;
}

Nest nestOf(const QList<Pane*>& panes, const SavedLayout& layout)
{
    for (const Qt::Orientation orientation : {Qt::Vertical, Qt::Horizontal}) {
        if (const QList<QList<Pane*>> groups = cut(panes, orientation, layout); groups.size() > 1) {
            Nest nest{orientation};
            for (const QList<Pane*>& group : groups)
                nest.parts.push_back(nestOf(group, layout));
            return nest;
        }
    }
    return {.tabs = panes};
}

/// Its first pane is in the window, and has the room for all of it.
void build(QMainWindow& window, const Nest& nest)
{
    for (std::size_t index = 1; index < nest.parts.size(); ++index) {
        window.splitDockWidget(nest.parts[index - 1].first(), nest.parts[index].first(), nest.orientation);
        nest.parts[index].first()->show();
    }
    for (const Nest& part : nest.parts)
        build(window, part);
    for (Pane* tab : nest.tabs.mid(1)) {
        window.tabifyDockWidget(nest.first(), tab);
        tab->show();
    }
}

void rebuild(QMainWindow& window, const QList<Pane*>& panes, const QList<Pane*>& open, const Nest& nest)
{
    for (Pane* pane : panes)
        window.removeDockWidget(pane);
    window.addDockWidget(Qt::LeftDockWidgetArea, nest.first());
    nest.first()->show();
    build(window, nest);
    for (Pane* pane : panes) {
        if (!open.contains(pane)) {
            window.tabifyDockWidget(open.last(), pane);
            pane->hide();
        }
    }
}

/// Qt keeps a tab that is behind another outside the window.
bool isInFront(const QDockWidget* pane)
{
    return !pane->isHidden() && !pane->isFloating() && pane->geometry().right() >= 0;
}

QRect roomOf(const QList<Pane*>& panes)
{
    QRect room;
    for (const Pane* pane : panes)
        room |= isInFront(pane) ? pane->geometry() : QRect();
    return room;
}

} // namespace

SavedLayout layoutOf(const QMainWindow& window, const QList<Pane*>& panes)
{
    const QRect room = roomOf(panes);
    const auto inThousandths = [&](QPoint point) {
        return QPoint((point.x() - room.x()) * wholeRoom / room.width(),
                      (point.y() - room.y()) * wholeRoom / room.height());
    };
    SavedLayout layout;
    for (Pane* pane : panes) {
        const QList<QDockWidget*> tabs = window.tabifiedDockWidgets(pane) << pane;
        const auto front = std::ranges::find_if(tabs, isInFront);
        SavedPane& saved = layout[pane->objectName()] = {.options = pane->options()};
        if (pane->isHidden() || pane->isFloating() || front == tabs.end() || room.isEmpty())
            continue;
        const QRect place = (*front)->geometry();
        saved.place = QRect(inThousandths(place.topLeft()), inThousandths(place.bottomRight()) - QPoint(1, 1));
        saved.isInFront = *front == pane;
    }
    return layout;
}

void arrange(QMainWindow& window, const QList<Pane*>& panes, const SavedLayout& layout)
{
    QList<Pane*> open;
    for (Pane* pane : panes) {
        pane->setOptions(layout[pane->objectName()].options);
        if (!layout[pane->objectName()].place.isEmpty())
            open << pane;
    }
    if (open.isEmpty())
        return;
    for (Pane* pane : panes)
        pane->setVisible(open.contains(pane));
    window.layout()->activate();
    const QRect room = roomOf(panes);
    if (const Nest nest = nestOf(open, layout); nest != nestOf(open, layoutOf(window, panes)))
        rebuild(window, panes, open, nest);

    QList<QDockWidget*> front;
    QList<int> widths;
    QList<int> heights;
    for (Pane* pane : open) {
        if (const SavedPane saved = layout[pane->objectName()]; saved.isInFront) {
            pane->raise();
            front << pane;
            widths << std::max(1, saved.place.width() * room.width() / wholeRoom);
            heights << std::max(1, saved.place.height() * room.height() / wholeRoom);
        }
    }
    window.layout()->activate();
    window.resizeDocks(front, widths, Qt::Horizontal);
    window.resizeDocks(front, heights, Qt::Vertical);
}

} // namespace gimlet
