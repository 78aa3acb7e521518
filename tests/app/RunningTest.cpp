#include "WindowTest.h"

#include "process/Usage.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

#include <csignal>
#include <unistd.h>

using namespace testing;

namespace gimlet::test {
namespace {

constexpr const char* summing = R"(#include <stdio.h>
__attribute__((noipa)) int sum(const int *a, int n) {
  int s = 0;
  for (int i = 0; i < n; i++)
    s += a[i] * 3;
  return s;
}
int main(void) {
  int a[] = {1, 2, 3};
  printf("%d\n", sum(a, 3));
  return 0;
}
)";

class Running : public WindowTest {
protected:
    void move(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        press(key, modifiers);
        rest();
    }

    void rest()
    {
        waitUntil([this] { return !workspace->runner.isBusy() || workspace->runner.waitsForInput(); });
        settle();
    }

    [[nodiscard]] std::string state() const { return labelsOf(*panes().run); }
    [[nodiscard]] static std::vector<std::string> running(const ListingPresenter& presenter)
    {
        return textsOf(presenter, presenter.running());
    }

    void clickMargin(const ListingPane& pane, const QString& text)
    {
        const QRectF bounds = pane.currentView()->boundsOf(placeIn(pane, text).row);
        QTest::mouseClick(pane.currentView()->viewport(), Qt::LeftButton, {},
                          QPointF(bounds.left() + 3, bounds.center().y()).toPoint());
    }

    [[nodiscard]] QLineEdit& field(const QString& name) const
    {
        const QList<QLineEdit*> fields = panes().run->findChildren<QLineEdit*>();
        return **std::ranges::find(fields, name, &QLineEdit::accessibleName);
    }

    /// The program and gdb, as far as they are alive or unreaped.
    static int childrenOfRun() { return int(childrenCalled("program").size() + childrenCalled("gdb").size()); }

    static std::vector<pid_t> childrenCalled(const QByteArray& name)
    {
        std::vector<pid_t> children;
        for (const QString& thread : QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QByteArray& child : procFile(::getpid(), "task/" + thread + "/children").split(' ')) {
                if (procFile(child.toInt(), "comm").trimmed() == name)
                    children.push_back(child.toInt());
            }
        }
        return children;
    }
};

TEST_F(Running, AKilledGdbEndsTheRunAndTheNextOneWorks)
{
    open("sum.c", summing);
    move(Qt::Key_F10);
    ::kill(childrenCalled("gdb").at(0), SIGKILL);
    move(Qt::Key_F10);
    EXPECT_THAT(state(), HasSubstr("gdb ended unexpectedly"));
    waitUntil([] { return childrenOfRun() == 0; });
    move(Qt::Key_F10);
    EXPECT_THAT(workspace->assembly.running(), SizeIs(1));
}

TEST_F(Running, AStatementsBreakpointLightsEveryPaneAndStepsGoBothWays)
{
    open("sum.c", summing);
    EXPECT_EQ(childrenOfRun(), 0);
    clickMargin(*panes().gimple, " * 3");
    EXPECT_THAT(workspace->assembly.breakpoints(), SizeIs(1));
    move(Qt::Key_F9);
    EXPECT_THAT(state(), HasSubstr("Paused at a breakpoint in sum"));
    EXPECT_EQ(workspace->assembly.running(), workspace->assembly.breakpoints());
    EXPECT_THAT(running(workspace->gimple), Contains(HasSubstr(" * 3")));
    EXPECT_THAT(running(workspace->rtl), SizeIs(1));
    EXPECT_EQ(workspace->source.running().at(0).target.begin.row, 4);
    const BlockIndex loop = workspace->gimple.graphMarks().running.at(0).target;

    press(Qt::Key_3, Qt::AltModifier);
    move(Qt::Key_F10);
    EXPECT_THAT(workspace->gimple.graphMarks().taken, ElementsAre(Link<BlockEdge>{{loop, loop}, Evidence::Exact}));
    const std::vector<std::string> registers = rowsOf(workspace->registers);
    const RowMarks top = workspace->assembly.running();
    EXPECT_THAT(workspace->registers.subtitle().toStdString(), StartsWith("changed: rax"));
    EXPECT_THAT(rowsOf(workspace->stack), IsSupersetOf({HasSubstr("return address"), HasSubstr("main")}));

    press(Qt::Key_F4, Qt::ShiftModifier);
    move(Qt::Key_F12, Qt::ShiftModifier);
    EXPECT_EQ(function(), "main");
    move(Qt::Key_F10, Qt::ShiftModifier);
    EXPECT_EQ(function(), "sum");
    EXPECT_THAT(state(), HasSubstr("Looking back 1 step"));
    EXPECT_EQ(workspace->assembly.running(), top);
    EXPECT_EQ(rowsOf(workspace->registers), registers);
    move(Qt::Key_F10);
    EXPECT_EQ(function(), "main");
    move(Qt::Key_F9);
    EXPECT_EQ(panes().run->output(), QString("18\n"));
    EXPECT_THAT(state(), HasSubstr("ended with status 0"));
    EXPECT_THAT(running(workspace->assembly), IsEmpty());
}

TEST_F(Running, AnEditEndsTheRunAndALinesBreakpointMovesWithItsLine)
{
    open("sum.c", summing);
    clickSource("s += ");
    press(Qt::Key_F4);
    move(Qt::Key_F9);
    ASSERT_EQ(childrenOfRun(), 2);
    press(Qt::Key_Home, Qt::ControlModifier);
    press(Qt::Key_Return);
    EXPECT_THAT(state(), HasSubstr("The run was ended, because the source or the flags changed."));
    EXPECT_EQ(childrenOfRun(), 0);
    EXPECT_THAT(workspace->source.running(), IsEmpty());
    EXPECT_THAT(workspace->runMarks.breakpoints().lines, ElementsAre(6));
    move(Qt::Key_F9);
    EXPECT_THAT(state(), HasSubstr("Paused at a breakpoint in sum"));
    window.reset();
    workspace.reset();
    EXPECT_EQ(childrenOfRun(), 0);
}

TEST_F(Running, TheProgramAsksAndIsAnswered)
{
    open("ask.c", "#include <stdio.h>\nint main(int n, char **v) {\n  int x;\n  printf(\"%s? \", v[1]);\n  while "
                  "(scanf(\"%d\", &x) == 1)\n    printf(\"%d\\n\", x * 2);\n  return 3;\n}\n");
    field("Arguments").setText("'how many'");
    move(Qt::Key_F9);
    EXPECT_THAT(state(), HasSubstr("waiting for input"));
    type("21");
    press(Qt::Key_Return);
    waitUntil([this] { return panes().run->output() == "how many? 21\n42\n"; });
    clickButton(*panes().run, "End Input");
    waitUntil([this] { return !workspace->runner.isAlive(); });
    EXPECT_THAT(state(), HasSubstr("ended with status 3"));
}

TEST_F(Running, AnEndlessLoopTakesABreakpointAndPausesAndStops)
{
    open("loop.c", "#include <stdio.h>\nvolatile int n;\nint main(void) {\n  puts(\"on\");\n  for (;;)\n    n++;\n}\n");
    press(Qt::Key_F9);
    waitUntil([this] { return panes().run->output() == "on\n"; });
    workspace->source.toggleBreakpoint(5);
    rest();
    EXPECT_THAT(state(), HasSubstr("Paused at a breakpoint in main"));
    press(Qt::Key_F4, Qt::ShiftModifier);
    press(Qt::Key_F9);
    move(Qt::Key_F9);
    EXPECT_THAT(state(), HasSubstr("Paused in main"));
    press(Qt::Key_F9);
    press(Qt::Key_F9, Qt::ShiftModifier);
    EXPECT_THAT(state(), HasSubstr("The program was stopped."));
    EXPECT_EQ(childrenOfRun(), 0);
}

TEST_F(Running, ATinyProgramStopsAtALineAndPrints)
{
    open("t.tiny", "var i : int;\nfor i := 1 to 2 do\n  write i * 7;\nend\n");
    trigger("-O0");
    settle();
    clickSource("write");
    press(Qt::Key_F4);
    for (int round = 0; round < 2; ++round) {
        move(Qt::Key_F9);
        EXPECT_THAT(state(), HasSubstr("Paused at a breakpoint in main."));
        EXPECT_THAT(running(workspace->assembly), SizeIs(1));
    }
    trigger("clearBreakpoints");
    move(Qt::Key_F9);
    EXPECT_THAT(state(), HasSubstr("ended with status 0"));
    EXPECT_EQ(panes().run->output(), QString("7\n14\n"));
}

TEST_F(Running, WhatCannotRunSaysWhy)
{
    open("sum.c", loopSource);
    move(Qt::Key_F9);
    EXPECT_THAT(state(), HasSubstr("It has no function main."));
    open("bad.c", "int main( {\n");
    move(Qt::Key_F10);
    EXPECT_THAT(state(), HasSubstr("the source did not compile"));
}

TEST_F(Running, WithoutGdbItRunsAndNamesThePackage)
{
    open("sum.c", summing);
    for (const char* tool : {"gcc", "as", "ld", "nm"})
        QFile::link(QStandardPaths::findExecutable(tool), scratch.path(tool));
    waitUntil([this] { return !workspace->builder.isPreparing(); });
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", scratch.path().toUtf8());
    const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
    move(Qt::Key_F9);
    EXPECT_EQ(panes().run->output(), QString("18\n"));
    move(Qt::Key_F10);
    EXPECT_THAT(state(), HasSubstr("Install the package gdb."));
    EXPECT_THAT(findLauncher({.target = "aarch64-linux-gnu"}, {}).failure().message.toStdString(),
                HasSubstr("Install the package qemu-user."));
}

TEST_F(Running, TheGraphNamesTheDominatorsAndTheDepthOfTheSelectedBlock)
{
    open("nest.c",
         "void g(int);\nvoid f(int n) {\n  for (int i = 0; i < n; i++)\n    for (int j = 0; j < i; j++)\n      "
         "g(j);\n}\n");
    workspace->navigator.goToPass("cfg");
    clickSource("g(j)");
    // Before any optimization, each loop's test stands after its body.
    EXPECT_EQ(workspace->gimple.graphMarks().caption,
              QString("bb 4: loop depth 2, dominated by bb 5, bb 3, bb 7, bb 2, ENTRY"));
    workspace->gimple.select(placeIn(*panes().gimple, "bb 8"), Navigator::Move::Jump);
    EXPECT_EQ(workspace->gimple.graphMarks().caption, QString("bb 8: loop depth 0, dominated by bb 7, bb 2, ENTRY"));
}

class RunCommand : public Test {
protected:
    [[nodiscard]] ProcessResult run(const QByteArray& source, const QStringList& options,
                                    const QByteArray& input = {}) const
    {
        return runProcess({QCoreApplication::applicationDirPath() + "/gimlet",
                           QStringList{"run", scratch.write("p.c", source)} + options,
                           {},
                           {{"XDG_CACHE_HOME", GIMLET_TEST_CACHE}, {"TMPDIR", temporary.path()}},
                           input});
    }

    [[nodiscard]] QJsonObject json(const QByteArray& source, QStringList options = {},
                                   const QByteArray& input = {}) const
    {
        return QJsonDocument::fromJson(run(source, options << "--json", input).output).object();
    }

    void TearDown() override { EXPECT_EQ(temporary.entries(), QStringList()); }

    Scratch scratch;
    Scratch temporary;
};

TEST_F(RunCommand, PassesArgumentsAndInputOn)
{
    const QByteArray source = "#include <stdio.h>\nint main(int n, char **v) { int x; scanf(\"%d\", &x); printf(\"%s "
                              "%d\\n\", v[2], x); fputs(\"oh\\n\", stderr); return n; }\n";
    for (const char* compiler : {"gcc", "aarch64-linux-gnu-gcc"}) {
        const QJsonObject answer = json(source, {"--compiler", compiler, "--args", "-a 'b $c'"}, "5");
        EXPECT_EQ(answer["status"], 3);
        EXPECT_EQ(answer["stdout"], "b $c 5\n");
        EXPECT_EQ(answer["stderr"], "oh\n");
    }
    const ProcessResult plain = run(source, {"--args", "a b"}, "6");
    EXPECT_EQ(plain.output, "b 6\n");
    EXPECT_EQ(plain.errors, "oh\ngimlet: The program ended with status 3.\n");
}

TEST_F(RunCommand, SaysHowTheProgramEnded)
{
    EXPECT_EQ(json("int main(void) { __builtin_abort(); }")["status"], 134);
    EXPECT_EQ(json("int main(void) { for (;;); }", {"--time-limit", "0.1"})["ending"], "time_limit");
    const ProcessResult library = run("int f(void) { return 1; }", {});
    EXPECT_EQ(library.exitCode, 1);
    EXPECT_THAT(library.errors.toStdString(), HasSubstr("no function main"));
    EXPECT_EQ(run("int main(void) {}", {"--time-limit", "soon"}).exitCode, 2);
}

} // namespace
} // namespace gimlet::test
