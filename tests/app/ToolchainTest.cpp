#include "WindowTest.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

using Driver = WindowTest;

TEST_F(Driver, TheEndsOfTheTimelineOpenTheStagesLinkedToThePanes)
{
    std::ignore = scratch.write("h.h", "int one(void);\nint two(void);\n");
    open("f.c", "#include \"h.h\"\n#define THIRD(x) ((x) / 3)\nint f(int a) {\n  return THIRD(a);\n}\n");
    const auto choose = [&](Stage stage) {
        QTest::mouseClick(&window->timeline(), Qt::LeftButton, {},
                          window->timeline().boundsOf(stage).center().toPoint());
        settle();
    };
    choose(Stage::Preprocess);
    EXPECT_THAT(rowsOf(workspace->stages), AllOf(Contains(EndsWith("h.h · 2 lines")), Not(Contains("int two(void);"))));
    clickRow(*panes().stages, "h.h ·");
    EXPECT_THAT(rowsOf(workspace->stages), Contains("int two(void);"));
    clickSource("THIRD(a)");
    EXPECT_THAT(lit(workspace->stages), ElementsAre("return ((a) / 3);"));
    const TextPlace macro = placeInSource("THIRD(a)");
    EXPECT_THAT(workspace->notes.tipAsHtml(macro.row, macro.column).toStdString(), HasSubstr("((a) / 3)"));

    choose(Stage::Assemble);
    EXPECT_THAT(lit(workspace->stages), Contains(ContainsRegex("^00.. 48 69 .* imulq")));
    clickButton(*panes().stages, "Copy Command");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), EndsWith("-o ./f.o ./f.s"));
}

TEST_F(Driver, AProjectAsksOnceAndItsFlagsGoWithItsFile)
{
    std::ignore = scratch.write("p/n.h", "#define N 77\n");
    const QString source = scratch.write("p/a.c", "#include \"n.h\"\nint f(void) { return N + M; }\n");
    std::ignore =
        scratch.write("p/compile_commands.json",
                      R"([{"directory": ".", "file": "a.c", "command": "gcc -O1 -DM=1 -fplugin=./p.so a.c"}])");
    open("own.c", loopSource);
    answerWith(QMessageBox::No);
    window->files().open(source);
    settle();
    EXPECT_THAT(lastQuestion, HasSubstr("-fplugin=./p.so"));
    EXPECT_EQ(*workspace->builder.settings().flags(), words("-O1 -DM=1"));
    clickSource("M;");
    editor().insertPlainText("2 * ");
    settle();
    EXPECT_THAT(rowsOf(workspace->assembly), Contains(HasSubstr("$79")));
    editor().undo();

    open("own.c", loopSource);
    EXPECT_EQ(*workspace->builder.settings().flags(), words("-O2"));
    window->files().open(source);
    settle();
    EXPECT_EQ(*workspace->builder.settings().flags(), words("-O1 -DM=1"));
}

TEST_F(Driver, AFolderOfDumpsOpensAndOffersToCompileItsSource)
{
    std::ignore = scratch.write("d/main.c", loopSource);
    runProcess({"gcc", words("-O0 -fdump-tree-all-graph -fdump-final-insns -S main.c"), scratch.path("d")});
    open("own.c", "int own;\n");
    window->files().open(scratch.path("d"));
    settle();
    EXPECT_THAT(status(), HasSubstr("lack the links from GIMPLE to the source"));
    EXPECT_GT(workspace->gimple.graph()->arrows.size(), 4U);
    EXPECT_THAT(rowsOf(workspace->rtl), Contains("simple_return"));
    EXPECT_TRUE(editor().isReadOnly());
    trigger("stage3");
    settle();
    EXPECT_THAT(labelsOf(*panes().stages), HasSubstr("takes the source and a compiler"));

    clickButton(*panes().source, "Compile It Here");
    settle();
    EXPECT_EQ(status(), "Up to date");
    EXPECT_FALSE(editor().isReadOnly());
}
