#include "syntax/LineMap.h"
#include "syntax/SyntaxTree.h"

#include <gmock/gmock.h>

using namespace gimlet;
using namespace testing;

namespace {

/// `marked` is a statement with `@` before the byte that GCC would mark.
std::string widened(const std::string& marked, Language language)
{
    std::string code = "int f() {\n  " + marked + "\n}\n";
    const std::size_t offset = code.find('@');
    const SourceText text(code.erase(offset, 1));
    return std::string(text.text(SyntaxTree(text, language).expressionAt(int(offset))));
}

} // namespace

TEST(Syntax, WidensGccsMarkToItsExpression)
{
    const std::vector<std::pair<std::string, std::string>> expectations{
        {"int z = a @* x + b;", "a * x"},
        {"int z = a * x @+ b;", "a * x + b"},
        {"int @z = a * x;", "z = a * x"},
        {"int *@p = q;", "*p = q"},
        {"s @+= a[i];", "s += a[i]"},
        {"s += a@[i];", "a[i]"},
        {"s += a[i@];", "a[i]"},
        {"y = s@->m;", "s->m"},
        {"y = s->@m;", "s->m"},
        {"y = @g(1, 2) + 3;", "g(1, 2)"},
        {"y = g@(1, 2) + 3;", "g(1, 2)"},
        {"y = @-x;", "-x"},
        {"y = @(long)x + 1;", "(long)x"},
        {"y = c @? a : b;", "c ? a : b"},
        {"@if (x > 1) { g(); }", "if (x > 1)"},
        {"if @(x > 1) { g(); }", "if (x > 1)"},
        {"@for (;i < n;) g();", "for (;i < n;)"},
        {"@return x + 1;", "return x + 1;"},
        {"return @x;", "x"},
        {"switch (x) { @case 1: g(); }", "case 1"},
        {"{ g(); @}", "}"},
    };
    for (const Language language : {Language::C, Language::Cpp}) {
        for (const auto& [marked, expression] : expectations)
            EXPECT_EQ(widened(marked, language), expression) << marked;
    }
    EXPECT_EQ(widened("y = @s->f(x);", Language::C), "s->f(x)");
    EXPECT_EQ(widened("y = @s->f(x);", Language::Cpp), "s");
    EXPECT_EQ(widened("return a + f(b@);", Language::Cpp), "a + f(b)");
}

TEST(Syntax, FindsTheInnermostFunctionFirst)
{
    const SourceText text("static int *\nouter(int x) { auto f = [](int y) { return y; }; }\nint g;");
    const SyntaxTree tree(text, Language::Cpp);
    const std::vector<FunctionSyntax> around = tree.functionsAt(int(text.bytes().find("return")));
    ASSERT_THAT(around, SizeIs(2));
    EXPECT_EQ(text.bytes()[std::size_t(around[0].nameOffset)], '[');
    EXPECT_EQ(std::size_t(around[1].nameOffset), text.bytes().find("outer"));
    EXPECT_THAT(tree.functionsAt(text.size() - 2), IsEmpty());
}

TEST(Syntax, ColoursALineAlsoInsideALongComment)
{
    const SourceText text("/* one\n   two */ int f() { return 12; }\n");
    std::vector<std::pair<std::string, TokenKind>> colours;
    for (const Token& token : SyntaxTree(text, Language::C).tokens(2))
        colours.emplace_back(
            text.text(text.line(2)).substr(std::size_t(token.range.begin), std::size_t(token.range.size())),
            token.kind);
    EXPECT_THAT(colours, ElementsAre(Pair("   two */", TokenKind::Comment), Pair("int", TokenKind::Type),
                                     Pair("f", TokenKind::Function), Pair("return", TokenKind::Keyword),
                                     Pair("12", TokenKind::Number)));
}

TEST(LineMap, FollowsLineDirectivesAndRefusesWhatIsAmbiguous)
{
    const LineMap map(SourceText("a\n#line 100\nb\n# 7 \"gen.y\"\nc\n#line 1 \"f.c\"\nd\ne\n"), "f.c", Language::C);
    EXPECT_EQ(map.lineOf({"f.c", 100, 1}), 3);
    EXPECT_EQ(map.lineOf({"gen.y", 7, 1}), 5);
    EXPECT_EQ(map.lineOf({"f.c", 2, 1}), 8);
    EXPECT_EQ(map.lineOf({"f.c", 1, 1}), std::nullopt);
    EXPECT_EQ(map.lineOf({"other.h", 2, 1}), std::nullopt);

    const LineMap skipped(SourceText("#if 0\n#line 50\n#endif\nx\n"), "f.c", Language::C);
    EXPECT_EQ(skipped.lineOf({"f.c", 4, 1}), 4);
}
