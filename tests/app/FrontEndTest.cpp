#include "WindowTest.h"

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

// The comment would be a line marker in C.
constexpr const char* tinySource = "# 50 squares\nvar n : int;\nvar i : int;\nvar s : int;\nread n;\ns := 0;\n"
                                   "for i := 1 to n do\n  s := s + i * i;\nend\nwrite s / 7;\n";

class FrontEnds : public WindowTest {
protected:
    void choose(Landmark landmark)
    {
        QTest::mouseClick(&window->timeline(), Qt::LeftButton, {},
                          window->timeline().boundsOf(landmark).center().toPoint());
        settle();
    }
};

} // namespace

TEST_F(FrontEnds, ATinyExpressionIsLinkedFromItsTokensToItsInstruction)
{
    open("squares.tiny", tinySource);
    EXPECT_EQ(status(), "Up to date");
    EXPECT_THAT(workspace->timeline.landmarksBefore(),
                ElementsAre(Landmark(FrontEndStep::Tokens), Landmark(FrontEndStep::SyntaxTree),
                            Landmark(FrontEndStep::HandedOver)));
    clickSource("* i");
    EXPECT_THAT(litSource(), ElementsAre("i * i"));
    EXPECT_THAT(lit(workspace->gimple), Contains(ContainsRegex("= i_[0-9]+ \\* i_")));
    EXPECT_THAT(lit(workspace->assembly), Contains(HasSubstr("imull")));

    choose(FrontEndStep::Tokens);
    EXPECT_THAT(lit(workspace->frontEnd), ElementsAre(EndsWith("i"), EndsWith("*"), EndsWith("i")));
    choose(FrontEndStep::SyntaxTree);
    EXPECT_THAT(lit(workspace->frontEnd), ElementsAre(EndsWith("binary *"), EndsWith("name i"), EndsWith("name i")));
    clickRow(*panes().frontEnd, "binary /");
    EXPECT_THAT(litSource(), ElementsAre("s / 7"));
    choose(FrontEndStep::HandedOver);
    EXPECT_THAT(lit(workspace->frontEnd), ElementsAre(HasSubstr("printf")));
    clickRow(*panes().frontEnd, "i = i + ");
    EXPECT_THAT(litSource(), ElementsAre("for i := 1 to n"));
}

TEST_F(FrontEnds, TinyHasColoursAndLiveErrorsInUnsavedText)
{
    open("squares.tiny", tinySource);
    const std::vector<Token> colours = workspace->document.source()->tree()->tokens(2);
    ASSERT_EQ(colours.size(), 2U);
    EXPECT_EQ(colours[0].kind, TokenKind::Keyword);
    EXPECT_EQ(colours[1].kind, TokenKind::Type);

    clickSource("7;");
    editor().insertPlainText("m + ");
    settle();
    EXPECT_THAT(status(), AllOf(StartsWith("Stale"), HasSubstr("squares.tiny:10"), HasSubstr("'m'")));
    editor().undo();
    editor().insertPlainText("1234 * ");
    settle();
    EXPECT_THAT(rowsOf(workspace->gimple), Contains(HasSubstr("/ 1234")));
    EXPECT_EQ(scratch.read("squares.tiny"), tinySource);
}

TEST_F(FrontEnds, TinyGoesThroughTheStagesAndLeavesTheChosenCompilerForC)
{
    open("own.c", loopSource);
    workspace->builder.chooseCompiler("aarch64-linux-gnu-gcc");
    open("squares.tiny", tinySource);
    EXPECT_EQ(status(), "Up to date");
    EXPECT_EQ(workspace->builder.compilers().size(), 1);
    choose(Stage::Link);
    EXPECT_THAT(rowsOf(workspace->stages), Contains(ContainsRegex("^printf +← .*libc")));
    trigger("stage1");
    settle();
    EXPECT_THAT(workspace->stages.command().toStdString(), HasSubstr("gcctiny -O2 -S "));

    open("own.c", loopSource);
    EXPECT_EQ(workspace->builder.compilation()->toolchain->machine(), "aarch64");
}

TEST_F(FrontEnds, HelloShowsWhatItHandsOverWhateverTheFileHolds)
{
    open("test.hello", "anything at all\n");
    choose(FrontEndStep::HandedOver);
    EXPECT_THAT(rowsOf(workspace->frontEnd), Contains(HasSubstr("HelloWorld")));
    workspace->builder.setSettings({defaultCompiler(), "-O2", "-bye"});
    settle();
    EXPECT_THAT(rowsOf(workspace->frontEnd), Contains(HasSubstr("GoodBye")));
    choose(Stage::Link);
    EXPECT_THAT(rowsOf(workspace->stages), Contains(ContainsRegex("^puts +← .*libc")));
}

TEST_F(FrontEnds, TheTreeOfCIsNamedAsTreeSittersAndFollowsTheFunction)
{
    open("two.c", QByteArray(loopSource) + "int twice(int x) { return x << 1; }\n");
    choose(FrontEndStep::SyntaxTree);
    EXPECT_THAT(workspace->frontEnd.subtitle().toStdString(), HasSubstr("tree-sitter"));
    EXPECT_EQ(rowsOf(workspace->frontEnd).front(), "function_definition");
    clickSource("* 3");
    EXPECT_THAT(lit(workspace->frontEnd),
                AllOf(Contains(EndsWith("operator: *")), Contains(EndsWith("number_literal 3")),
                      Not(Contains(EndsWith("number_literal 1")))));
    clickSource("<< 1");
    settle();
    clickRow(*panes().frontEnd, "binary_expression");
    EXPECT_THAT(litSource(), ElementsAre("x << 1"));
    EXPECT_THAT(rowsOf(workspace->frontEnd), Not(Contains(HasSubstr("for_statement"))));
}
