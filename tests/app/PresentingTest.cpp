#include "WindowTest.h"

#include "painting/Zoom.h"

#include <QScrollBar>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

class Presenting : public WindowTest {
protected:
    void SetUp() override { open("sum.c", loopSource); }
    void TearDown() override { setZoom(1); }

    /// How tall the type is in each kind of view.
    [[nodiscard]] std::vector<double> heights() const
    {
        return {double(editor().fontMetrics().height()), panes().gimple->currentView()->boundsOf(2).height(),
                panes().assembly->currentView()->boundsOf(0).height(),
                double(window->timeline().fontMetrics().height()),
                double(panes().pass->findChild<QLabel*>()->fontMetrics().height())};
    }

    [[nodiscard]] QColor ink() const { return Theme::of(editor().palette()).text; }
};

TEST_F(Presenting, ZoomReachesEveryPaneAndIsRemembered)
{
    const std::vector<double> usual = heights();
    for (int step = 0; step < 3; ++step)
        press(Qt::Key_Plus, Qt::ControlModifier);
    const auto isLarger = [](const std::tuple<double, double>& pair) { return get<0>(pair) > 1.25 * get<1>(pair); };
    EXPECT_THAT(heights(), Pointwise(Truly(isLarger), usual));
    EXPECT_EQ(window->width(), 1366);

    window->close();
    setZoom(1);
    start();
    EXPECT_DOUBLE_EQ(zoom(), 1.5);
    press(Qt::Key_Minus, Qt::ControlModifier);
    EXPECT_DOUBLE_EQ(zoom(), 1.3);
    press(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(editor().fontMetrics().height(), usual.front());
}

TEST_F(Presenting, ZoomStopsAtItsEndsAndKeepsTheWindowOnTheScreen)
{
    for (int step = 0; step < 12; ++step)
        window->zoomBy(1);
    settle();
    EXPECT_DOUBLE_EQ(zoom(), 3);
    EXPECT_EQ(window->width(), 1366);
    for (int step = 0; step < 12; ++step)
        window->zoomBy(-1);
    EXPECT_DOUBLE_EQ(zoom(), 0.7);
}

TEST_F(Presenting, OneKeyEntersAndTheSameGivesAllBack)
{
    panes().openSecond(Form::Gimple);
    window->timeline().setFocus();
    settle();
    const std::vector<std::string> own = openPanes();
    const QColor usualInk = ink();
    press(Qt::Key_F11);
    EXPECT_TRUE(window->isFullScreen());
    EXPECT_THAT(openPanes(), ElementsAre("source", "gimple", "assembly"));
    EXPECT_GT(zoom(), 1.25);
    EXPECT_EQ(ink(), Qt::black);
    trigger("present-assembly");
    trigger("present-history");
    EXPECT_THAT(openPanes(), ElementsAre("source", "gimple", "history"));
    press(Qt::Key_Plus, Qt::ControlModifier);
    const double chosen = zoom();

    press(Qt::Key_F11);
    waitUntil([this] { return panes().pass->isVisible(); });
    settle();
    EXPECT_FALSE(window->isFullScreen());
    EXPECT_EQ(openPanes(), own);
    EXPECT_TRUE(window->timeline().hasFocus());
    EXPECT_TRUE(workspace->secondGimple.isPinned());
    EXPECT_DOUBLE_EQ(zoom(), 1);
    EXPECT_EQ(ink(), usualInk);

    press(Qt::Key_F11);
    EXPECT_DOUBLE_EQ(zoom(), chosen);
    EXPECT_THAT(openPanes(), ElementsAre("source", "gimple", "history"));
    window->close();
    start();
    EXPECT_FALSE(window->isFullScreen());
    EXPECT_THAT(openPanes(), UnorderedElementsAreArray(own));
}

TEST_F(Presenting, AClickerStepsThroughThePassesWhereverTheKeyboardIs)
{
    press(Qt::Key_PageDown);
    EXPECT_EQ(pass(), "tree:optimized");
    press(Qt::Key_F11);
    panes().source->takeFocus();
    press(Qt::Key_PageDown);
    EXPECT_EQ(pass(), "rtl:expand");
    EXPECT_THAT(openPanes(), ElementsAre("source", "rtl", "assembly"));
    panes().rtl->takeFocus();
    press(Qt::Key_PageUp);
    EXPECT_EQ(pass(), "tree:optimized");
    EXPECT_THAT(openPanes(), ElementsAre("source", "gimple", "assembly"));
}

TEST_F(Presenting, AClickerShowsAllOfALessonsTextBeforeItTurnsThePage)
{
    open("l.md", "# T\n```c f.c\nint f(void) { return 1; }\n```\n" + QByteArray("Words.\n\n").repeated(30) +
                     "## S\n### Answer\n");
    press(Qt::Key_F11);
    const LessonPlayer& player = window->classroom().player();
    const QScrollBar& bar = *window->classroom().pane().findChild<LessonText*>()->verticalScrollBar();
    int unread = 0;
    for (int presses = 0; player.page()->step == 0 && presses < 20; ++presses) {
        unread = bar.maximum() - bar.value();
        EXPECT_TRUE(presses > 0 || unread > bar.pageStep() / 4);
        press(Qt::Key_PageDown);
    }
    EXPECT_LT(unread, 20);
    EXPECT_TRUE(player.isAsking());
    press(Qt::Key_PageDown);
    EXPECT_EQ(player.page()->kind, Page::Kind::Answer);
    press(Qt::Key_PageUp);
    EXPECT_TRUE(player.isAsking());
    trigger("leaveLesson");
    EXPECT_THAT(openPanes(), ElementsAre("source", "gimple", "assembly"));
}

} // namespace
