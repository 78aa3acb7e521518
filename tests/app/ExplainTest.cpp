#include "WindowTest.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScrollBar>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

constexpr const char* spilling =
    "int g(int);\nint f(int *p) {\n  int a = p[0], b = p[1], c = p[2], d = p[3], e = p[4], h = p[5], i = p[6], j = "
    "p[7];\n"
    "  while (g(a))\n    a += b, b ^= c, c += d, d *= e, e -= h, h += i, i ^= j, j += a;\n  return j;\n}\n";

class Explaining : public WindowTest {
protected:
    [[nodiscard]] std::string words() const
    {
        return panes().explain->findChild<QTextBrowser*>()->toPlainText().toStdString();
    }

    void goToPass(const std::string& name)
    {
        workspace->navigator.goToPass(name);
        settle();
    }

    [[nodiscard]] int laneWith(const QString& home) const
    {
        const std::vector<Lane>& lanes = workspace->liveRanges.lanes();
        return int(std::ranges::find_if(lanes, [&](const Lane& lane) { return lane.home.startsWith(home); }) -
                   lanes.begin());
    }

    void clickLane(int lane)
    {
        LiveRangesChart& chart = panes().liveRanges->chart();
        chart.verticalScrollBar()->setValue(lane);
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {},
                          QPoint(12, int(chart.chartGeometry().boundsOf(lane).center().y())));
        settle();
    }
};

TEST_F(Explaining, ThePaneIsOpenAtFirstAndExplainsWhatIsClickedInEachPane)
{
    open("f.c", "int f(int a, int b) {\n  return a / b;\n}\n");
    EXPECT_THAT(words(), StartsWith("Click a GIMPLE statement"));
    clickRow(*panes().gimple, " / ");
    EXPECT_THAT(words(),
                AllOf(HasSubstr("Divides a_1(D) by b_2(D)"), HasSubstr("the caller passed for the parameter b")));
    clickRow(*panes().assembly, "idivl");
    EXPECT_THAT(words(), AllOf(StartsWith("idivl"), HasSubstr("divided by si"), HasSubstr("is its UID")));
    clickRow(*panes().rtl, "simple_return");
    EXPECT_THAT(words(), HasSubstr("Returns to the caller."));
    clickSource("/ b");
    settle();
    EXPECT_THAT(words(), HasSubstr("Divides a_1(D) by b_2(D)"));
}

TEST_F(Explaining, TheWordsFollowTheTimelineAndSourceTextStaysText)
{
    open("f.c", "int g(const char *, int);\nint f(int a) {\n  return g(\"<b>%1</b>\", a) + 1;\n}\n");
    clickRow(*panes().gimple, "= g (");
    EXPECT_THAT(words(), HasSubstr("Calls g with the string \"<b>%1</b>\" and a_"));
    goToPass("cfg");
    EXPECT_THAT(words(), HasSubstr("Calls g with the string \"<b>%1</b>\" and a,"));
}

TEST_F(Explaining, ThePassPaneAndTheTimelineSayWhatAPassIsFor)
{
    open("f.c", loopSource);
    goToPass("ivopts");
    const auto describesIt = AllOf(HasSubstr("Induction variable optimization"), HasSubstr("-fivopts"));
    EXPECT_THAT(labelsOf(*panes().pass), describesIt);
    EXPECT_THAT(workspace->timeline.tipAsHtml(workspace->timeline.cursor()).toStdString(), describesIt);
}

TEST_F(Explaining, APseudoIsChosenInTheChartOrInTheRtlAndMarkedInBoth)
{
    open("f.c", spilling);
    const LiveRangesPresenter& ranges = workspace->liveRanges;
    EXPECT_FALSE(ranges.allocation());
    trigger("liveRanges");
    settle();
    const int lane = laneWith("slot 0 [sp");
    ASSERT_LT(lane, ranges.lanes().size());
    const Lane spilled = ranges.lanes()[std::size_t(lane)];
    clickLane(lane);
    EXPECT_EQ(pass(), "rtl:ira");
    EXPECT_EQ(workspace->rtl.markedName(), spilled.name);
    EXPECT_THAT(lit(workspace->rtl), ElementsAre(StartsWith(spilled.name.toStdString() + ":SI = ")));
    press(Qt::Key_N);
    EXPECT_THAT(lit(workspace->rtl), ElementsAre(ContainsRegex(" = .*" + spilled.name.toStdString())));
    press(Qt::Key_Up);
    const Lane above = ranges.lanes()[std::size_t(lane - 1)];
    EXPECT_EQ(workspace->rtl.markedName(), above.name);

    workspace->rtl.select(placeIn(*panes().rtl, spilled.name), Navigator::Move::Jump);
    EXPECT_TRUE(ranges.isMarked(spilled.pseudos.front()));
    EXPECT_FALSE(ranges.isMarked(above.pseudos.front()));
    EXPECT_EQ(ranges.laneOfSelection(), lane);

    clickButton(*panes().liveRanges, "Spilled");
    EXPECT_THAT(ranges.lanes(), AllOf(Not(IsEmpty()), Each(Field(&Lane::home, Truly([](const QString& home) {
                                          return home.startsWith("slot") || home.endsWith("split");
                                      })))));
}

TEST_F(Explaining, TheChartSaysWhyItIsEmpty)
{
    open("f.c", "void f(void) {}\n");
    trigger("liveRanges");
    settle();
    EXPECT_EQ(workspace->liveRanges.message(), "This function has no pseudos to allocate.");
    open("g.c", "static int g(int x) { return x + 1; }\nint f(int x) { return g(x); }\n");
    workspace->navigator.showFunction("g");
    settle();
    EXPECT_EQ(workspace->liveRanges.message(), "There is no dump of register allocation for this function.");
}

TEST(ExplainOption, AddsSentencesToShowAndAsm)
{
    const Scratch scratch;
    std::ignore = scratch.write("f.c", "int f(int a) { return -a; }\n");
    const auto run = [&](const QString& arguments) {
        return runProcess({QCoreApplication::applicationDirPath() + "/gimlet",
                           words(arguments),
                           scratch.path(),
                           {{"XDG_CACHE_HOME", GIMLET_TEST_CACHE}}})
            .output;
    };
    const QJsonDocument show = QJsonDocument::fromJson(run("show f.c --pass optimized --json --explain"));
    const QJsonValue explanation = show["blocks"][1]["statements"][0]["explanation"];
    EXPECT_EQ(explanation["sentence"].toString(), "Negates `a_1(D)`, and puts the result in `_2`.");
    EXPECT_TRUE(explanation["complete"].toBool());
    EXPECT_EQ(explanation["parts"][0]["text"].toString(), "_2");
    const QJsonDocument assembly = QJsonDocument::fromJson(run("asm f.c --json --explain"));
    EXPECT_EQ(assembly["instructions"][0]["explanation"]["sentence"].toString(), "Copies `di` into `ax`.");
    EXPECT_THAT(run("asm f.c --explain").toStdString(), HasSubstr("Sets `ax` to the negative of `ax`."));
    EXPECT_THAT(run("asm f.c --json").toStdString(), AllOf(HasSubstr("negl"), Not(HasSubstr("explanation"))));
}

} // namespace
