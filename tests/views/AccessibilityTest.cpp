#include "app/WindowTest.h"

#include <QAbstractButton>
#include <QAccessible>

using namespace testing;

namespace gimlet::test {
namespace {

using ScreenReader = WindowTest;

std::vector<std::string> itemsOf(QWidget* widget)
{
    const QAccessibleInterface* list = QAccessible::queryAccessibleInterface(widget);
    EXPECT_EQ(list->role(), QAccessible::List);
    std::vector<std::string> names;
    for (int index = 0; index < list->childCount(); ++index)
        names.push_back(list->child(index)->text(QAccessible::Name).toStdString());
    return names;
}

std::string focusedItemOf(QWidget* widget)
{
    const QAccessibleInterface* item = QAccessible::queryAccessibleInterface(widget)->focusChild();
    return item ? item->text(QAccessible::Name).toStdString() : "";
}

TEST_F(ScreenReader, FindsANameOnAllThatTakesTheKeyboard)
{
    open("sum.c", loopSource);
    int named = 0;
    for (Pane* pane : panes().all()) {
        pane->takeFocus();
        settle();
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() ||
                qobject_cast<QLabel*>(widget))
                continue;
            const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
            EXPECT_GT(name.size(), 1) << widget->metaObject()->className() << " beside "
                                      << pane->objectName().toStdString();
            ++named;
        }
    }
    EXPECT_GT(named, 100);
}

TEST_F(ScreenReader, ReadsThePaintedRowsWithWhatTheirColoursSay)
{
    open("sum.c", loopSource);
    clickSource("* 3");
    EXPECT_THAT(itemsOf(panes().gimple->currentView()), Contains(AllOf(HasSubstr("* 3;"), EndsWith(", linked"))));
    EXPECT_THAT(itemsOf(panes().rtl->currentView()), SizeIs(rowsOf(workspace->rtl).size()));

    press(Qt::Key_4, Qt::ControlModifier);
    press(Qt::Key_End);
    EXPECT_THAT(focusedItemOf(panes().assembly->currentView()), StartsWith(rowsOf(workspace->assembly).back()));

    workspace->navigator.goToPass("ivopts");
    workspace->baseline.setShown(true);
    press(Qt::Key_T, Qt::ControlModifier);
    EXPECT_THAT(focusedItemOf(&window->timeline()), StartsWith("tree:ivopts, "));
    EXPECT_THAT(itemsOf(panes().gimple->currentView()),
                AllOf(Contains(StartsWith("added, ")), Contains(StartsWith("removed, "))));

    trigger("liveRanges");
    EXPECT_THAT(itemsOf(panes().liveRanges->findChild<LiveRangesChart*>()), Contains(EndsWith(" a di")));
}

} // namespace
} // namespace gimlet::test
