#include "WindowTest.h"
#include "bars/CompareBar.h"
#include "dialogs/BisectDialog.h"
#include "dialogs/CompareDialog.h"

#include <QScrollBar>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

class Questions : public WindowTest {
protected:
    void goTo(const std::string& pass)
    {
        workspace->navigator.goToPass(pass);
        settle();
    }

    /// The rows that are changes, each after its sign.
    static std::vector<std::string> changesIn(const ListingPresenter& presenter)
    {
        std::vector<std::string> rows;
        for (int index = 0; index < presenter.listing()->rowCount(); ++index) {
            if (const Row row = presenter.listing()->row(index); row.change != RowChange::None)
                rows.push_back((signOf(row.change) + row.text.trimmed()).trimmed().toStdString());
        }
        return rows;
    }

    [[nodiscard]] std::string comparison() const { return window->findChild<CompareBar*>()->text().toStdString(); }
};

constexpr const char* stores =
    "void g(void);\nvoid f(int *p, int x) {\n  int off = 0;\n  *p = 1;\n  *p = x + off;\n  if (off)\n    g();\n}\n";

} // namespace

TEST_F(Questions, OneKeyShowsWhatThePassChangedOnTheGraphAndInTheText)
{
    open("f.c", stores);
    goTo("ccp1");
    EXPECT_THAT(changesIn(workspace->gimple), IsEmpty());
    press(Qt::Key_D, Qt::ControlModifier);
    settle();
    EXPECT_THAT(changesIn(workspace->gimple), IsSupersetOf<Matcher<std::string>>({StartsWith("-if (off_"), "-was bb 3",
                                                                                  "-g ();", StartsWith("~*p_")}));
    EXPECT_EQ(std::ranges::count(workspace->gimple.graph()->arrows, RowChange::Removed, &Graph::Arrow::change), 2);
    const Row store = workspace->gimple.listing()->row(placeIn(*panes().gimple, ") = x_").row);
    EXPECT_THAT(store.text.mid(store.changedParts.at(0).start, store.changedParts[0].length).toStdString(),
                StartsWith("x_"));

    clickButton(*panes().gimple, "Text");
    EXPECT_THAT(changesIn(workspace->gimple), Contains(AllOf(StartsWith("-*p_"), EndsWith("= _1;"))));
    clickRow(*panes().gimple, "g ();");
    EXPECT_THAT(litSource(), ElementsAre("g()"));
}

TEST_F(Questions, AnyTwoPassesStandSideBySide)
{
    open("f.c", loopSource);
    const StepId ssa = stepOf(workspace->navigator.links()->journey(), "ssa");
    QTest::mouseClick(&window->timeline(), Qt::LeftButton, Qt::ControlModifier, window->timeline().pointOf(ssa));
    press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    settle();
    EXPECT_EQ(pass(), "tree:optimized");
    EXPECT_EQ(workspace->gimple.subtitle(), "after optimized, against ssa");
    EXPECT_EQ(workspace->before.caption(), "After ssa");
    const std::vector<std::string> left = rowsOf(workspace->before);
    const std::vector<std::string> right = rowsOf(workspace->after);
    ASSERT_EQ(left.size(), right.size());
    const auto load = std::ranges::find(left, "_4 = *_3;");
    ASSERT_NE(load, left.end());
    EXPECT_THAT(right[std::size_t(load - left.begin())], StartsWith("_4 = MEM["));

    const auto blockOf = [&](auto row) {
        return *std::find_if(std::make_reverse_iterator(row), left.rend(),
                             [](const std::string& text) { return text.starts_with("bb "); });
    };
    EXPECT_EQ(blockOf(load), "bb 3");
    EXPECT_EQ(blockOf(std::ranges::find_if(left, [](const std::string& text) { return text.starts_with("# s_"); })),
              "bb 4");

    const QList<ListingView*> views = panes().sideBySide->findChildren<ListingView*>();
    panes().sideBySide->currentView()->verticalScrollBar()->setValue(3);
    EXPECT_EQ(std::ranges::count(views, 3, [](ListingView* view) { return view->verticalScrollBar()->value(); }), 2);
}

TEST_F(Questions, BlocksThatSurviveAPassStayAndTheOthersMove)
{
    open("f.c", loopSource);
    goTo("sra");
    goTo("tailr2");
    auto& view = *qobject_cast<GraphView*>(panes().gimple->currentView());
    const auto placeOfLoop = [&] { return view.boundsOf(placeIn(*panes().gimple, "= *_3").row).center(); };
    waitUntil([&] { return !view.isMoving(); });
    const QPointF before = placeOfLoop();
    const double scale = view.scale();
    goTo("release_ssa");
    goTo("fixup_cfg3");
    EXPECT_LT((placeOfLoop() - before).manhattanLength(), 30);
    goTo("ch2");
    EXPECT_TRUE(view.isMoving());
    EXPECT_EQ(view.scale(), scale);
    EXPECT_GE(std::ranges::count_if(workspace->gimple.graph()->nodes,
                                    [](const Graph::Node& node) { return node.earlier.has_value(); }),
              5);
}

TEST_F(Questions, AnEntryOfTheHistoryJumpsThereAndTheListStays)
{
    open("f.c", stores);
    trigger("focusHistory");
    clickSource("= 1");
    settle();
    const std::vector<std::string> history = rowsOf(workspace->history);
    EXPECT_THAT(history,
                ElementsAre(StartsWith("gimple"), StartsWith("ssa"), AllOf(StartsWith("dse1"), HasSubstr("removed"))));
    clickRow(*panes().history, "removed");
    settle();
    EXPECT_EQ(pass(), "tree:dse1");
    EXPECT_THAT(lit(workspace->gimple), ElementsAre(EndsWith("= 1;")));
    EXPECT_EQ(rowsOf(workspace->history), history);
}

TEST_F(Questions, SourceThatLeftNoInstructionIsDimmedAndNamesThePass)
{
    open("f.c", stores);
    const TextPlace dead = placeInSource("*p = 1");
    const TextPlace alive = placeInSource("*p = x");
    EXPECT_THAT(workspace->notes.tipAsHtml(dead.row, dead.column).toStdString(), HasSubstr("<b>dse1</b> removed"));
    EXPECT_EQ(workspace->notes.tipAsHtml(alive.row, alive.column), QString());
    const auto darkest = [&](TextPlace place) {
        const QImage picture =
            editor()
                .viewport()
                ->grab(QRect(editor().pointOf({place.row, place.column + 1}) - QPoint(4, 6), QSize(8, 12)))
                .toImage();
        int least = 255;
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel)
            least = std::min(least, picture.pixelColor(pixel % picture.width(), pixel / picture.width()).lightness());
        return least;
    };
    EXPECT_GT(darkest(dead), darkest(alive) + 60);
}

TEST_F(Questions, InlinedCodeLightsItsCallAndOpensItsHeader)
{
    std::ignore = scratch.write("h.h", "// One line.\nstatic inline int share(int x, int y) { return x / y; }\n");
    open("f.c", "#include \"h.h\"\nint f(int a, int b) {\n  return share(a, b);\n}\n");
    trigger("focusHistory");
    clickRow(*panes().assembly, "idivl");
    settle();
    EXPECT_THAT(litSource(), ElementsAre("share(a, b)"));
    EXPECT_FALSE(panes().header->isVisible());
    clickRow(*panes().history, "h.h:2");
    settle();
    EXPECT_TRUE(panes().header->isVisible());
    EXPECT_THAT(lit(workspace->header), ElementsAre(HasSubstr("return x / y")));
}

TEST_F(Questions, ARemarkLeadsToItsLoopAndPassAndTheLogToTheIr)
{
    open("f.c", loopSource);
    EXPECT_THAT(workspace->notes.tipAsHtml(2, {}).toStdString(), HasSubstr("very-cheap cost model"));
    clickRow(*panes().remarks, "couldn't vectorize");
    settle();
    EXPECT_EQ(pass(), "tree:vect");
    EXPECT_THAT(lit(workspace->gimple), ElementsAre(StartsWith("if (")));
    const Row test = workspace->gimple.listing()->row(workspace->gimple.selected().begin()->first);
    EXPECT_THAT(workspace->gimple.tipOf(test).toStdString(), StartsWith("vect: couldn't vectorize loop"));

    clickButton(*panes().remarks, "Log");
    settle();
    ASSERT_TRUE(panes().log->currentView()->find("_5 = _4 * 3", 1, false));
    clickRow(*panes().log, "_5 = _4 * 3");
    EXPECT_THAT(lit(workspace->gimple), ElementsAre("_5 = _4 * 3;"));
}

TEST_F(Questions, TryingWithoutAPassComparesTwoTimelines)
{
    open("f.c", loopSource);
    const int height = window->timeline().height();
    EXPECT_THAT(labelsOf(*panes().pass), Not(HasSubstr("Try without")));
    goTo("ivopts");
    EXPECT_THAT(labelsOf(*panes().pass), HasSubstr("Try without"));
    trigger("tryWithout");
    settle();
    EXPECT_EQ(comparison(), "Compared with the build without ivopts. They part at tree:ivopts.");
    EXPECT_GT(window->timeline().height(), height + 20);
    EXPECT_THAT(changesIn(workspace->gimple), Contains(StartsWith("+ivtmp")));
    trigger("sideBySide");
    settle();
    clickButton(*panes().sideBySide, "Assembly");
    EXPECT_THAT(changesIn(workspace->before), Contains(HasSubstr("(%rdi,%r")));
    trigger("stopComparing");
    settle();
    EXPECT_EQ(window->timeline().height(), height);
}

TEST_F(Questions, OtherFlagsLeadToThePassWhereTheBuildsPart)
{
    open("f.c", loopSource);
    trigger("compare");
    auto* dialog = window->findChild<CompareDialog*>();
    dialog->findChild<QLineEdit*>()->setText("-O3");
    QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
    settle();
    EXPECT_EQ(comparison(), "Compared with gcc -O3. They part at tree:vect.");
    EXPECT_EQ(pass(), "tree:vect");
}

TEST_F(Questions, AnEditIsComparedWithTheSourceBeforeIt)
{
    open("f.c", loopSource);
    trigger("compareEdits");
    settle();
    EXPECT_THAT(comparison(), EndsWith("the same at every pass."));
    clickSource("; i++");
    editor().insertPlainText(" - 1");
    settle();
    EXPECT_THAT(comparison(), StartsWith("Compared with the earlier source (gcc -O2). They part at tree:original"));
    goTo("gimple");
    EXPECT_THAT(changesIn(workspace->gimple), Contains(AllOf(StartsWith("+"), EndsWith("n + -1;"))));
}

TEST_F(Questions, BisectionRunsOnlyWhenAskedAndLeadsToThePass)
{
    open("f.c", "#include <stdio.h>\nint pun(int *a, float *b);\nint main(void) { int x; fopen(\"" +
                    scratch.path("ran").toUtf8() +
                    "\", \"w\"); return pun(&x, (float *)&x); }\n__attribute__((noipa)) int pun(int *a, float *b) { *a "
                    "= 1; *b = 0; return *a; }\n");
    trigger("bisect");
    const auto& dialog = *window->findChild<BisectDialog*>();
    EXPECT_FALSE(scratch.entries().contains("ran"));
    clickButton(dialog, "Run the Program");
    waitUntil([&] { return !workspace->bisector.isBusy(); });
    EXPECT_THAT(labelsOf(dialog), HasSubstr("The result first changes with tree:fre1, in pun."));
    clickButton(dialog, "Go to the Pass");
    settle();
    EXPECT_EQ(function(), "pun");
    EXPECT_EQ(pass(), "tree:fre1");
}
