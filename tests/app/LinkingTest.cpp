#include "WindowTest.h"
#include "dialogs/BisectDialog.h"
#include "dialogs/Finder.h"

#include <QComboBox>
#include <QScrollBar>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

using Linking = WindowTest;

TEST_F(Linking, AClickInAnyPaneLightsTheOtherThree)
{
    open("f.c", "int f(int a, int x, int b) {\n  /* é漢𝄞 */ int z = a * x + b;\n  return z;\n}\n");
    clickButton(window->buildBar(), "-O0");
    const std::vector<std::function<void()>> clicks{
        [&] { clickSource("* x"); }, [&] { clickRow(*panes().gimple, "* x_"); }, [&] { clickRow(*panes().rtl, "* ["); },
        [&] { clickRow(*panes().assembly, "imull"); }};
    for (const auto& click : clicks) {
        clickSource("return");
        EXPECT_THAT(lit(workspace->assembly), Not(Contains(StartsWith("imull"))));
        click();
        EXPECT_THAT(litSource(), ElementsAre("a * x"));
        EXPECT_THAT(lit(workspace->gimple), ElementsAre(HasSubstr(" * x_")));
        EXPECT_THAT(lit(workspace->rtl), Contains(HasSubstr("ax:SI * [")));
        EXPECT_THAT(lit(workspace->assembly), AllOf(Contains(StartsWith("imull")), Not(Contains(StartsWith("addl")))));
    }

    const RowView& view = *panes().assembly->currentView();
    const QImage picture = view.viewport()->grab().toImage();
    const auto colourBeside = [&](const QString& text) {
        return picture.pixelColor(picture.width() - 3, int(view.pointOf(placeIn(*panes().assembly, text)).y()));
    };
    EXPECT_EQ(colourBeside("imull"), Theme::of(window->palette()).linked);
    EXPECT_EQ(colourBeside("pushq"), Theme::of(window->palette()).paper);
}

TEST_F(Linking, HoveringLightsAndScrollsWithoutLosingTheSelection)
{
    QByteArray source = "void g(int);\nvoid f(int x) {\n";
    for (int line = 0; line < 90; ++line)
        source += "  g(x + " + QByteArray::number(1000 + line) + ");\n";
    open("f.c", source + "}\n");
    clickSource("+ 1001");
    editor().verticalScrollBar()->setValue(75);
    movePointer(editor().viewport(), editor().pointOf(placeInSource("+ 1085")));
    for (const auto& [pane, presenter] :
         std::map<ListingPane*, ListingPresenter*>{{panes().gimple, &workspace->gimple},
                                                   {panes().rtl, &workspace->rtl},
                                                   {panes().assembly, &workspace->assembly}}) {
        EXPECT_THAT(textsOf(*presenter, presenter->hovered()), Contains(HasSubstr("1085")));
        EXPECT_THAT(lit(*presenter), Contains(HasSubstr("1001")));
        const RowView& view = *pane->currentView();
        waitUntil([&, row = presenter->hovered().begin()->first] {
            return view.viewport()->rect().contains(view.boundsOf(row).center().toPoint());
        });
    }

    const RowView& assembly = *panes().assembly->currentView();
    assembly.verticalScrollBar()->setValue(0);
    movePointer(assembly.viewport(), assembly.pointOf(placeIn(*panes().assembly, "1002")));
    waitUntil([&] { return editor().viewport()->rect().contains(editor().pointOf(placeInSource("1002"))); });
    EXPECT_THAT(labelsOf(window->statusLine()), HasSubstr("f.c:5:3 · "));
}

TEST_F(Linking, ArrowsStepThroughPassesAndTheSelectionSurvives)
{
    open("sum.c", loopSource);
    clickRow(*panes().gimple, "* 3");
    const auto placeOfSelection = [&] {
        return panes().gimple->currentView()->boundsOf(workspace->gimple.selected().begin()->first).topLeft();
    };
    const QPointF place = placeOfSelection();
    const Timeline& timeline = workspace->navigator.links()->journey().timeline();
    for (int steps = 0; steps < 12; ++steps) {
        const StepId before = *workspace->navigator.step();
        press(Qt::Key_Left);
        EXPECT_EQ(workspace->navigator.step(), timeline.neighbour(before, -1, true));
        ASSERT_THAT(lit(workspace->gimple), ElementsAre(HasSubstr(" * 3;"))) << pass();
        EXPECT_LT((placeOfSelection() - place).manhattanLength(), 1) << pass();
    }
    const StepId before = *workspace->navigator.step();
    press(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_EQ(workspace->navigator.step(), before.next());
    EXPECT_THAT(labelsOf(*panes().rtl), HasSubstr("final insns"));

    QTest::mouseClick(&window->timeline(), Qt::LeftButton, {},
                      window->timeline().pointOf(timeline.named("combine").at(0)));
    settle();
    EXPECT_THAT(labelsOf(*panes().rtl), HasSubstr("after combine"));
    EXPECT_THAT(labelsOf(*panes().gimple), HasSubstr("after optimized"));
    EXPECT_THAT(lit(workspace->rtl), Not(IsEmpty()));
    panes().log->raise();
    settle();
    EXPECT_THAT(rowsOf(workspace->log), Contains(StartsWith("allowing combination")));

    press(Qt::Key_Home);
    EXPECT_THAT(labelsOf(*panes().gimple), AllOf(HasSubstr("GENERIC"), HasSubstr("has not built the graph yet")));
    EXPECT_THAT(rowsOf(workspace->gimple), Contains("int s = 0;"));
}

TEST_F(Linking, TheFunctionListFollowsTheCaretAndBackReturns)
{
    open("f.cpp", "#include <algorithm>\nint one(int x) { return x + 11; }\nint one(long x) {\n  auto twice = [](int "
                  "y) __attribute__((noinline)) { return y * 22; };\n  return std::max(twice(x), 33);\n}\n");
    EXPECT_EQ(function(), "_Z3onei");
    clickSource("+ 11");
    clickSource("return std");
    EXPECT_EQ(function(), "_Z3onel");
    const auto* list = window->buildBar().findChild<QComboBox*>();
    EXPECT_EQ(list->currentText(), "one(long)");
    EXPECT_GE(list->findText("From headers (1)"), 0);
    EXPECT_GE(list->findText("std::max", Qt::MatchContains), 0);

    press(Qt::Key_Left, Qt::AltModifier);
    EXPECT_EQ(function(), "_Z3onei");
    EXPECT_THAT(litSource(), ElementsAre("x + 11"));
    EXPECT_THAT(lit(workspace->assembly), Contains(HasSubstr("11")));
    press(Qt::Key_Right, Qt::AltModifier);
    EXPECT_EQ(function(), "_Z3onel");

    editor().horizontalScrollBar()->setValue(editor().horizontalScrollBar()->maximum());
    clickSource("* 22");
    EXPECT_THAT(list->currentText().toStdString(), HasSubstr("lambda"));
}

TEST_F(Linking, AFunctionInlinedEverywhereLeadsToItsCallers)
{
    open("f.c", "static int sq(int x) { return x * x; }\nint user(int x) { return sq(x) + 1; }\n");
    EXPECT_EQ(function(), "sq");
    EXPECT_THAT(labelsOf(*panes().assembly), HasSubstr("inlined into its callers"));
    press(Qt::Key_4, Qt::ControlModifier);
    press(Qt::Key_Tab);
    press(Qt::Key_Return);
    EXPECT_EQ(function(), "user");
    EXPECT_EQ(editor().textCursor().blockNumber(), 1);
    clickRow(*panes().assembly, "imull");
    EXPECT_THAT(litSource(), ElementsAre("x * x"));
    QTest::mouseClick(&window->timeline(), Qt::LeftButton, {}, QPoint(window->timeline().width() - 2, 30));
    EXPECT_EQ(pass(), "rtl:final-insns");
}

TEST_F(Linking, ACallerStaysWhileItsInlinedCalleeIsClickedAndEdited)
{
    open("f.c", "static int sq(int x) { return x * x; }\nstatic int twice(int x) { return sq(x) + 7; }\n"
                "int user(int x) { return twice(x) ^ 5; }\nint other(int x) { return x - 9; }\n");
    clickSource("* x");
    EXPECT_EQ(function(), "sq");
    workspace->navigator.showFunction("user");
    settle();
    EXPECT_THAT(litSource(), ElementsAre("x * x"));
    EXPECT_THAT(lit(workspace->assembly), Contains(HasSubstr("imull")));

    clickSource("7;");
    type("12");
    settle();
    EXPECT_EQ(function(), "user");
    EXPECT_THAT(rowsOf(workspace->assembly), Contains(HasSubstr("127")));
    clickSource("- 9");
    EXPECT_EQ(function(), "other");
    clickSource("* x");
    EXPECT_EQ(function(), "sq");
}

TEST_F(Linking, CtrlKFindsFunctionsPassesAndActions)
{
    open("f.c", QByteArray(loopSource) + "int other(void) { return 4; }\n");
    const auto go = [&](const QString& query) {
        press(Qt::Key_K, Qt::ControlModifier);
        type(query);
        press(Qt::Key_Return);
    };
    go("ivopts");
    EXPECT_EQ(pass(), "tree:ivopts");
    go("rtl dse1");
    EXPECT_EQ(pass(), "rtl:dse1");
    go("oth");
    EXPECT_EQ(function(), "other");
    EXPECT_EQ(pass(), "rtl:dse1");
    go("dark");
    EXPECT_EQ(appearanceOf(editor().palette()), Appearance::Dark);
    go("zqzq");
    EXPECT_EQ(window->findChild<Finder*>()->findChild<QTreeWidget*>()->topLevelItem(0)->text(0), "Nothing matches.");
    press(Qt::Key_Escape);
    go("bisect");
    EXPECT_TRUE(window->findChild<BisectDialog*>()->isVisible());
}

TEST_F(Linking, TheKeyboardAloneFollowsALinkAndMarksAName)
{
    open("sum.c", loopSource);
    press(Qt::Key_2, Qt::ControlModifier);
    for (int presses = 0; presses < 40 && !Value(lit(workspace->gimple), ElementsAre(HasSubstr("* 3"))); ++presses)
        press(Qt::Key_Down);
    EXPECT_THAT(litSource(), ElementsAre("a[i] * 3"));
    press(Qt::Key_Space);
    EXPECT_EQ(workspace->gimple.markedName().toStdString() + " =", lit(workspace->gimple).at(0).substr(0, 4));

    press(Qt::Key_F6);
    EXPECT_EQ(&panes().focused(), panes().rtl);
    press(Qt::Key_1, Qt::ControlModifier);
    press(Qt::Key_Down);
    EXPECT_THAT(litSource(), ElementsAre("int s = 0;"));
    press(Qt::Key_F7);
    EXPECT_NE(pass(), "tree:optimized");
}
