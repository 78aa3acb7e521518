#include "core/languages/RandomProgram.h"
#include "fuzz/TinyFuzzer.h"
#include "languages/tiny/Outline.h"
#include "languages/tiny/Parser.h"

#include <gmock/gmock.h>

namespace gimlet::tiny {
namespace {

using testing::Contains;
using testing::ElementsAre;

std::vector<std::string> tokensOf(std::string_view text)
{
    std::vector<std::string> result;
    for (const Token& token : tokenize(text))
        result.push_back(std::string(nameOf(token.kind)).append(" ").append(token.text));
    result.pop_back();
    return result;
}

/// The text of each expression, with a `^` before its position.
std::vector<std::string> expressionsOf(const std::string& text)
{
    std::vector<std::string> result;
    for (const OutlineItem& item : outlineOf(parse(text).program)) {
        if (item.isExpression) {
            result.push_back(text.substr(item.range.begin, item.range.end - item.range.begin));
            result.back().insert(item.position - item.range.begin, "^");
        }
    }
    return result;
}

TEST(TinySyntax, TheLongestTokenWins)
{
    EXPECT_THAT(tokensOf("ifs:=1.<=.5.f 2x"), ElementsAre("name ifs", "symbol :=", "float 1.", "symbol <=", "float .5",
                                                          "symbol .", "name f", "integer 2", "name x"));
}

TEST(TinySyntax, BrokenTextAndCommentsAreTokensToo)
{
    EXPECT_THAT(tokensOf("\xEF\xBB\xBFif \"#\" # note\r\né! \"open\r\n#"),
                ElementsAre("keyword if", "string \"#\"", "comment # note", "stray é", "stray !",
                            "unclosed-string \"open", "comment #"));
}

TEST(TinySyntax, AnOperatorIsThePositionOfItsExpression)
{
    EXPECT_THAT(expressionsOf("write -a[i].f * (b + 1);"),
                ElementsAre("-a[i].f ^* (b + 1)", "^-a[i].f", "a[i]^.f", "a^[i]", "^a", "^i", "^(b + 1)", "b ^+ 1",
                            "^b", "^1"));
}

TEST(TinySyntax, WhatSurroundsAnErrorIsStillInTheTree)
{
    const std::vector<std::string> found = expressionsOf("while a < do x := ; y := b + 1; if c then z := d * 2");
    EXPECT_THAT(found, Contains("b ^+ 1"));
    EXPECT_THAT(found, Contains("d ^* 2"));
}

TEST(TinySyntax, AnyMangledProgramGivesASoundTree)
{
    std::mt19937 random(1);
    for (unsigned seed = 0; seed < 300; ++seed) {
        std::string text = test::RandomProgram(seed, 25).tiny.toStdString();
        for (int edit = 0; edit < 4; ++edit) {
            ASSERT_EQ(test::brokenPromiseOfTiny(text), "") << text;
            const std::size_t from = random() % text.size();
            const std::string piece = text.substr(from, random() % 12);
            const std::size_t to = random() % text.size();
            text.replace(to, random() % 12, piece + char(random()));
        }
    }
}

} // namespace
} // namespace gimlet::tiny
