#include "app/WindowTest.h"

#include <QApplication>
#include <QClipboard>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

using PaneViews = WindowTest;

namespace {

QAction& actionOf(const QWidget& window, const QString& text)
{
    for (QAction* action : static_cast<const MainWindow&>(window).panes().assembly->switches()) {
        if (action->text().remove('&') == text)
            return *action;
    }
    throw std::runtime_error("no action " + text.toStdString());
}

int pixelsOf(const RowView& view, const QColor& colour)
{
    const QImage picture = view.viewport()->grab().toImage();
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            count += picture.pixelColor(x, y) == colour;
    }
    return count;
}

} // namespace

TEST_F(PaneViews, GraphsPanZoomAndFit)
{
    open("sum.c", loopSource);
    auto& graph = static_cast<GraphView&>(*panes().gimple->currentView());
    const QRectF first = graph.boundsOf(0);
    QTest::mousePress(graph.viewport(), Qt::LeftButton, {}, {10, 10});
    QTest::mouseMove(graph.viewport(), {60, 90});
    QTest::mouseRelease(graph.viewport(), Qt::LeftButton, {}, {60, 90});
    EXPECT_EQ(graph.boundsOf(0), first.translated(50, 80));

    const double scale = graph.scale();
    press(Qt::Key_Plus);
    press(Qt::Key_Plus);
    EXPECT_GT(graph.scale(), scale * 1.3);
    clickButton(*panes().gimple, "Fit");
    for (int row = 0; row < graph.listing()->rowCount(); ++row)
        EXPECT_TRUE(QRectF(graph.viewport()->rect()).contains(graph.boundsOf(row)));
}

TEST_F(PaneViews, GraphsShadeLoopsAndTellEdgesApart)
{
    const auto looks = [&](const IrPresenter& presenter) {
        std::set<std::pair<EdgeLook, bool>> found;
        for (const Graph::Arrow& arrow : presenter.graph()->arrows)
            found.emplace(arrow.look, arrow.isBack);
        return found;
    };
    open("sum.c", loopSource);
    clickButton(*panes().rtl, "Graph");
    for (const IrPresenter* presenter : {&workspace->gimple, &workspace->rtl}) {
        EXPECT_THAT(looks(*presenter), IsSupersetOf({Pair(EdgeLook::True, true), Pair(EdgeLook::True, false),
                                                     Pair(EdgeLook::False, false)}));
        EXPECT_THAT(presenter->graph()->loopDepths, ElementsAre(1));
    }
    window->files().open(casePath("13-eh-edges.cpp"));
    settle();
    EXPECT_THAT(looks(workspace->gimple), Contains(Pair(EdgeLook::Exception, false)));
    window->files().open(casePath("14-abnormal-edges.c"));
    settle();
    EXPECT_THAT(looks(workspace->gimple), Contains(Pair(EdgeLook::Abnormal, _)));
}

TEST_F(PaneViews, AHugeGraphIsDrawnAroundTheSelectionAndSaysSo)
{
    QByteArray source = "int g(int);\nvoid f(void) {\n";
    for (int line = 0; line < 200; ++line)
        source += "  if (g(" + QByteArray::number(1000 + line) + ")) g(0);\n";
    open("f.c", source + "}\n");
    EXPECT_THAT(labelsOf(*panes().gimple), HasSubstr("too large to draw at once"));
    workspace->source.goToLine(190);
    settle();
    const RowView& view = *panes().gimple->currentView();
    EXPECT_TRUE(view.viewport()->rect().contains(view.pointOf(placeIn(*panes().gimple, "1187")).toPoint()));
}

TEST_F(PaneViews, ANameOrRegisterMarksItsDefinitionsAndUses)
{
    open("sum.c", loopSource);
    const Theme& theme = Theme::of(window->palette());
    clickButton(*panes().gimple, "Text");
    EXPECT_EQ(pixelsOf(*panes().gimple->currentView(), theme.nameUse), 0);
    clickRow(*panes().gimple, "ivtmp.7_19 =");
    EXPECT_EQ(workspace->gimple.markedName(), "ivtmp.7_19");
    clickRow(*panes().rtl, "di:DI = ");
    EXPECT_EQ(workspace->rtl.markedName(), "di");
    EXPECT_EQ(workspace->gimple.markedName(), "");
    const int definitions = pixelsOf(*panes().rtl->currentView(), theme.nameDefinition);
    EXPECT_GT(definitions, 50);
    EXPECT_GT(pixelsOf(*panes().rtl->currentView(), theme.nameUse), 3 * definitions);

    clickButton(*panes().rtl, "Full");
    EXPECT_THAT(lit(workspace->rtl), Contains(HasSubstr("(plus:DI (reg:DI 5 di")));
    EXPECT_GT(pixelsOf(*panes().rtl->currentView(), theme.nameDefinition), 50);
}

TEST_F(PaneViews, TextIsSearchedAndCopied)
{
    open("sum.c", loopSource);
    press(Qt::Key_4, Qt::ControlModifier);
    press(Qt::Key_F, Qt::ControlModifier);
    type("leal");
    press(Qt::Key_Escape);
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QApplication::clipboard()->text(), "leal");
    press(Qt::Key_Down, Qt::ShiftModifier);
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), MatchesRegex("  leal .*\n  addl .*"));
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(std::size_t(QApplication::clipboard()->text().count('\n') + 1), rowsOf(workspace->assembly).size());
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_FALSE(workspace->document.isModified());

    press(Qt::Key_F, Qt::ControlModifier);
    type("nowhere");
    EXPECT_THAT(labelsOf(*panes().assembly), HasSubstr("Not found"));
}

TEST_F(PaneViews, AssemblyHasItsSwitchesAndLabelsThatJump)
{
    open("f.cpp", "__attribute__((noinline)) int g(int x) { return x * 77; }\nint f(int x) {\n  if (x > 3)\n    return "
                  "g(x) + 1;\n  return 5;\n}\n");
    clickSource("x > 3");
    EXPECT_THAT(rowsOf(workspace->assembly),
                AllOf(Contains("call g(int)"), Not(Contains(StartsWith(".cfi"))), Not(Contains("g(int):"))));
    clickRow(*panes().assembly, ".L");
    const int target = workspace->assembly.selected().begin()->first;
    EXPECT_THAT(rowsOf(workspace->assembly).at(std::size_t(target - 1)), MatchesRegex(R"(\.L[0-9]+:)"));
    clickRow(*panes().assembly, "g(int)");
    EXPECT_EQ(function(), "_Z1gi");

    for (const char* name : {"Whole File", "Directives", "Demangled Names"})
        actionOf(*window, name).trigger();
    EXPECT_THAT(rowsOf(workspace->assembly), IsSupersetOf({"call _Z1gi", ".cfi_startproc", "_Z1gi:", "_Z1fi:"}));
    actionOf(*window, "Directives").trigger();
    clickRow(*panes().assembly, "cmpl");
    EXPECT_EQ(function(), "_Z1fi");
    EXPECT_THAT(lit(workspace->gimple), ElementsAre(HasSubstr("> 3")));

    clickButton(*panes().assembly, "Intel");
    EXPECT_THAT(lit(workspace->assembly), Contains("cmp edi, 3"));
    clickButton(*panes().assembly, "AT&T");
    EXPECT_THAT(lit(workspace->assembly), Contains("cmpl $3, %edi"));
}

TEST_F(PaneViews, ASecondPaneStaysAtItsPass)
{
    open("sum.c", loopSource);
    workspace->navigator.goToPass("ssa");
    trigger("secondGimple");
    workspace->navigator.goToPass("ivopts");
    settle();
    EXPECT_THAT(labelsOf(*panes().secondGimple), HasSubstr("pinned after ssa"));
    EXPECT_THAT(rowsOf(workspace->secondGimple), Not(Contains(HasSubstr("ivtmp"))));
    clickSource("* 3");
    EXPECT_THAT(lit(workspace->secondGimple), Contains(HasSubstr("* 3")));
}

TEST_F(PaneViews, LayoutAndThemeAreRememberedAndCanBeReset)
{
    open("sum.c", loopSource);
    EXPECT_LE(window->minimumSizeHint().width(), 1100);
    EXPECT_EQ(window->size(), QSize(1366, 740));
    panes().log->close();
    clickButton(*panes().rtl, "Full");
    trigger("darkTheme");
    ASSERT_TRUE(window->close());

    QApplication::setPalette(paletteFor(Appearance::Light));
    start();
    EXPECT_TRUE(panes().log->isHidden());
    EXPECT_EQ(workspace->rtl.style(), IrStyle::Full);
    EXPECT_EQ(editor().viewport()->grab().toImage().pixelColor(30, 80), Theme::of(paletteFor(Appearance::Dark)).paper);
    trigger("resetLayout");
    EXPECT_TRUE(panes().log->isVisible());
    EXPECT_EQ(workspace->rtl.style(), IrStyle::Text);
    EXPECT_LT(panes().source->x(), panes().gimple->x());
    EXPECT_GT(panes().remarks->y(), panes().assembly->y());
}
