#include "WindowTest.h"

#include "lessons/LessonReader.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageBox>
#include <QTextBlock>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

const QByteArray ownLesson = R"(# Mine
```c f.c
int f(int n) {
  int unused = n * n;
  return 6 * 7;
}
```
## First
```gimlet
flags: -O1
pass: ssa
panes: source gimple
```
What is left?
- [ ] everything
- [x] a number
### Answer
```gimlet
pass: optimized
panes: source assembly
select: assembly `ret`
notes: on
```
The secret.
```check
assembly has `movl $42, %eax`
```
## Second
```c g.c
int g(void) { return 1; }
```
)";

class Lessons : public WindowTest {
protected:
    void openLesson(const QByteArray& text) { open("mine.md", text); }
    [[nodiscard]] LessonPlayer& player() const { return window->classroom().player(); }
    [[nodiscard]] LessonPane& pane() const { return window->classroom().pane(); }
    [[nodiscard]] LessonText& prose() const { return *pane().findChild<LessonText*>(); }
    [[nodiscard]] std::string text() const { return prose().toPlainText().toStdString(); }

    [[nodiscard]] ProcessResult gimlet(const QStringList& arguments) const
    {
        return runProcess({QCoreApplication::applicationDirPath() + "/gimlet",
                           arguments,
                           scratch.path(),
                           {{"XDG_CACHE_HOME", GIMLET_TEST_CACHE}, {"XDG_CONFIG_HOME", scratch.path("config")}}});
    }

    void clickChoice(const QString& words)
    {
        const QRect end = prose().cursorRect(prose().document()->find(words));
        QTest::mouseClick(prose().viewport(), Qt::LeftButton, {}, end.center() + QPoint(60, 0));
        settle();
    }
};

TEST_F(Lessons, NothingGivesTheAnswerAwayUntilThePredictionIsMade)
{
    openLesson(ownLesson);
    clickButton(pane(), "Start");
    EXPECT_THAT(openPanes(), ElementsAre("lesson", "source", "gimple"));
    EXPECT_EQ(pass(), "tree:ssa");
    EXPECT_THAT(text(),
                AllOf(HasSubstr("a number"), Not(HasSubstr("secret")), Not(HasSubstr("✓")), Not(HasSubstr("[x]"))));
    EXPECT_FALSE(window->timeline().isVisible());
    EXPECT_THAT(workspace->notes.vanished(0, 9), IsEmpty());

    clickChoice("everything");
    EXPECT_THAT(text(), AllOf(HasSubstr("Not quite"), HasSubstr("The secret."), Not(HasSubstr("movl"))));
    EXPECT_THAT(openPanes(), ElementsAre("lesson", "source", "assembly"));
    EXPECT_THAT(lit(workspace->assembly), ElementsAre(HasSubstr("ret")));
    EXPECT_TRUE(window->timeline().isVisible());
    EXPECT_THAT(workspace->notes.vanished(0, 9), Not(IsEmpty()));

    press(Qt::Key_PageUp, Qt::AltModifier);
    EXPECT_THAT(text(), Not(HasSubstr("secret")));
    press(Qt::Key_B);
    EXPECT_THAT(text(), HasSubstr("You predicted it."));
}

TEST_F(Lessons, LeavingOrOpeningAFileGivesBackTheLayoutAndTheFlags)
{
    open("sum.c", loopSource);
    trigger("-O3");
    panes().history->close();
    const std::vector<std::string> own = openPanes();
    const int width = panes().gimple->width();
    const QSize size = window->size();
    for (const bool opensFile : {false, true}) {
        openLesson(ownLesson);
        trigger("nextPage");
        EXPECT_EQ(workspace->builder.settings().level, "-O1");
        window->panes().openStage(Stage::Link);
        settle();
        EXPECT_THAT(openPanes(), ElementsAre("lesson", "source", "gimple", "stages"));
        opensFile ? open("sum.c", loopSource) : clickButton(pane(), "Leave");
        EXPECT_EQ(openPanes(), own);
        EXPECT_EQ(panes().gimple->width(), width);
        EXPECT_EQ(window->size(), size);
        EXPECT_EQ(workspace->gimple.style(), IrStyle::Graph);
        EXPECT_EQ(workspace->builder.settings().level, "-O3");
        EXPECT_TRUE(workspace->annotator.annotations());
    }
    openLesson(ownLesson);
    window->close();
    start();
    EXPECT_EQ(openPanes(), own);
}

TEST_F(Lessons, AWindowThatWasLeftMaximizedStartsWithTheWelcomePageOrALesson)
{
    const std::vector<std::string> own = openPanes();
    ASSERT_TRUE(window->close());
    QWidget small;
    small.setGeometry(50, 50, 640, 480);
    small.showMaximized();
    Preferences::Layout layout = preferences.layout();
    layout.geometry = small.saveGeometry();
    preferences.setLayout(layout);
    small.close();

    start([this] { window->classroom().showWelcome(); });
    EXPECT_TRUE(window->isMaximized());
    EXPECT_THAT(openPanes(), ElementsAre("welcome"));
    start([this] { window->files().open(scratch.write("lesson.md", ownLesson)); });
    EXPECT_THAT(openPanes(), Contains("lesson"));
    open("sum.c", loopSource);
    EXPECT_THAT(openPanes(), UnorderedElementsAreArray(own));
}

TEST_F(Lessons, UnsavedTextIsNeverDroppedUnasked)
{
    open("sum.c", loopSource);
    editor().insertPlainText("// mine\n");
    answerWith(QMessageBox::Cancel);
    openLesson(ownLesson);
    EXPECT_FALSE(player().lesson());
    answerWith(QMessageBox::Save);
    openLesson(ownLesson);
    EXPECT_THAT(scratch.read("sum.c").toStdString(), HasSubstr("// mine"));

    editor().insertPlainText("/* tried */");
    trigger("nextPage");
    trigger("nextPage");
    EXPECT_THAT(labelsOf(pane()), HasSubstr("You have changed the program"));
    answerWith(QMessageBox::Cancel);
    trigger("nextPage");
    answerWith(QMessageBox::Cancel);
    clickButton(pane(), "Restore");
    EXPECT_EQ(player().page()->step, 1);
    EXPECT_THAT(editor().toPlainText().toStdString(), HasSubstr("tried"));
    answerWith(QMessageBox::Discard);
    clickButton(pane(), "Restore");
    EXPECT_THAT(editor().toPlainText().toStdString(), Not(HasSubstr("tried")));
    EXPECT_EQ(player().notice(), "");
}

TEST_F(Lessons, WhatCouldRunAProgramIsShownFirst)
{
    const QString wrapper = scratch.write("wrap", "#!/bin/sh\n: > " + scratch.path("ran").toUtf8() + "\nexec \"$@\"\n");
    QFile::setPermissions(wrapper, QFile::ReadOwner | QFile::ExeOwner);
    const QByteArray lesson = QByteArray(ownLesson).replace("-O1", "-O1 -wrapper " + wrapper.toUtf8());
    answerWith(QMessageBox::No);
    openLesson(lesson);
    EXPECT_THAT(lastQuestion, HasSubstr("-wrapper"));
    EXPECT_FALSE(player().lesson());
    const ProcessResult refused = gimlet({"check-lesson", "mine.md"});
    EXPECT_EQ(refused.exitCode, 1);
    EXPECT_THAT(refused.errors.toStdString(), HasSubstr("Give --trust"));
    EXPECT_FALSE(QFile::exists(scratch.path("ran")));

    answerWith(QMessageBox::Yes);
    openLesson(lesson);
    trigger("nextPage");
    EXPECT_TRUE(QFile::exists(scratch.path("ran")));
    trigger("rereadLesson");
    EXPECT_EQ(player().page()->step, 1);
}

TEST_F(Lessons, ItsMarkdownLoadsNothingAndLinksNowhere)
{
    QImage image(300, 300, QImage::Format_RGB32);
    image.fill(Qt::magenta);
    ASSERT_TRUE(image.save(scratch.path("x.png")));
    const QByteArray picture = scratch.path("x.png").toUtf8();
    openLesson(QByteArray(ownLesson).replace("# Mine", "# ![t](" + picture + ") Mine\n![a picture](" + picture +
                                                           ") ![](file://" + picture + ") <img src=\"" + picture +
                                                           "\"> <b>bold</b> [more](other.md)\n\n| a |\n|---|\n| ![c](" +
                                                           picture + ") |\n"));
    EXPECT_THAT(text(), AllOf(HasSubstr("<img src="), HasSubstr("<b>bold</b>"), HasSubstr("more (other.md)")));
    for (QTextBlock block = prose().document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& run : block.textFormats())
            EXPECT_FALSE(run.format.isImageFormat() || run.format.isAnchor()) << qPrintable(block.text());
    }
}

TEST_F(Lessons, AMissingCompilerOrAnotherVersionIsSaid)
{
    openLesson(QByteArray(ownLesson)
                   .replace("# Mine", "# Mine\n```gimlet\ngcc: 9\n```")
                   .replace("flags: -O1", "compiler: sparc-none-elf-gcc"));
    EXPECT_THAT(labelsOf(pane()), HasSubstr("written for GCC 9, and this is GCC 1"));
    trigger("nextPage");
    EXPECT_THAT(labelsOf(pane()), HasSubstr("install the package gcc-sparc-none-elf."));
    EXPECT_THAT(openPanes(), ElementsAre("lesson", "source"));

    answerWith(QMessageBox::Ok);
    openLesson(QByteArray(ownLesson).replace("pass: ssa", "pas: ssa"));
    EXPECT_THAT(lastQuestion, HasSubstr("mine.md:11: There is no setting pas."));
}

TEST_F(Lessons, OneCommandChecksAnInstructorsFile)
{
    std::ignore = scratch.write("good.md", ownLesson);
    const ProcessResult good = gimlet({"check-lesson", "good.md"});
    EXPECT_EQ(good.exitCode, 0);
    EXPECT_EQ(good.output, "Steps: 2. Checks that hold: 1. Faults: 0.\n");
    std::ignore = scratch.write("bad.md", QByteArray(ownLesson).replace("$42", "$41"));
    const ProcessResult bad = gimlet({"check-lesson", "bad.md"});
    EXPECT_EQ(bad.exitCode, 1);
    EXPECT_THAT(bad.output.toStdString(),
                StartsWith("bad.md:26: This does not hold: assembly has `movl $41, %eax`\n    movl $42"));
    const QJsonDocument json = QJsonDocument::fromJson(gimlet({"check-lesson", "bad.md", "--json"}).output);
    EXPECT_EQ(json["faults"][0]["line"], 26);
}

TEST_F(Lessons, TheWelcomePageLeadsToLessonsExamplesAndRecentFiles)
{
    open("sum.c", loopSource);
    const std::vector<std::string> own = openPanes();
    const WelcomePane& welcome = window->classroom().welcome();
    trigger("showWelcome");
    EXPECT_THAT(openPanes(), ElementsAre("welcome"));
    clickButton(welcome, "days.c");
    EXPECT_EQ(function(), "days");
    EXPECT_EQ(openPanes(), own);

    trigger("showWelcome");
    clickButton(welcome, "4. SSA and PHI");
    player().goToStep(player().lesson()->stepCount());
    clickButton(pane(), "Finish");
    EXPECT_THAT(openPanes(), ElementsAre("welcome"));
    clickButton(welcome, "Close");
    EXPECT_EQ(openPanes(), own);
    EXPECT_EQ(function(), "power");
}

TEST_F(Lessons, EveryPaneCanBeNamed)
{
    for (const Pane* one : panes().all())
        EXPECT_THAT(paneNames(), Contains(one->objectName())) << "add it to paneNames and to docs/lessons.md";
}

class LessonWalk : public Lessons, public WithParamInterface<QString> {
protected:
    /// The checks that can be read straight off a pane.
    void expectClaimsInPanes(const Page& page) const
    {
        const std::map<Place, const ListingPresenter*> presenters{
            {Place::Gimple, &workspace->gimple},     {Place::Rtl, &workspace->rtl},
            {Place::Assembly, &workspace->assembly}, {Place::FrontEnd, &workspace->frontEnd},
            {Place::Pattern, &workspace->pattern},   {Place::Stage, &workspace->stages}};
        for (const Claim& claim : page.claims) {
            const auto found = presenters.find(claim.excerpt.place);
            if (found == presenters.end() || !found->second->listing() || !claim.excerpt.pass.isEmpty() || claim.count)
                continue;
            const ListingPresenter& presenter = *found->second;
            QStringList lines;
            for (int index = 0; index < presenter.listing()->rowCount(); ++index) {
                const Row row = presenter.listing()->row(index);
                if (claim.excerpt.rows != Excerpt::Rows::Lit || presenter.selected().contains(index))
                    lines << row.gutter + ' ' + row.text + ' ' + row.note;
            }
            if (claim.excerpt.rows != Excerpt::Rows::Removed || page.scene.emphasis.showsChanges) {
                EXPECT_TRUE(claim.holdsFor(lines)) << qPrintable(claim.text);
            }
        }
    }
};

TEST_P(LessonWalk, EachPageShowsWhatItsTextSays)
{
    trigger(GetParam());
    while (player().canTurn(1)) {
        press(Qt::Key_Space);
        const Page& page = *player().page();
        SCOPED_TRACE(page.line);
        if (player().notice().contains("This step needs") || player().notice().contains("This lesson"))
            GTEST_SKIP() << qPrintable(player().notice());
        ASSERT_EQ(player().notice(), "");
        std::vector<std::string> wanted{"lesson"};
        for (const QStringList& column : page.scene.panes) {
            for (const QString& name : column)
                wanted.push_back(name.toStdString());
        }
        EXPECT_EQ(openPanes(), wanted);
        EXPECT_THAT(pass(), EndsWith(page.scene.pass.toStdString()));
        EXPECT_EQ(window->width(), 1366);
        expectClaimsInPanes(page);
    }
}

INSTANTIATE_TEST_SUITE_P(All, LessonWalk, ValuesIn(builtInLessonPaths()), [](const TestParamInfo<QString>& info) {
    return QFileInfo(info.param).baseName().replace('-', '_').toStdString();
});

} // namespace
