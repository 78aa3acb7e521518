#include "source/TextDrift.h"
#include "support/Support.h"

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

std::vector<std::string> sourceOf(const Links& links, const Focus& focus)
{
    std::vector<std::string> texts;
    for (const Link<TextRange>& link : links.source(focus))
        texts.emplace_back(links.journey().source().text().text(link.target));
    return texts;
}

Focus focusOn(const Links& links, std::string_view text)
{
    return links.focusAt(int(links.journey().source().text().bytes().find(text)));
}

} // namespace

TEST(Links, AProductLinksToItsMultiplicationAndBack)
{
    const QByteArray clean = "int f(int a, int x, int b) {\n  int z = a * x + b;\n  return z;\n}\n";
    const QByteArray asSaved =
        "\xEF\xBB\xBFint f(int a, int x, int b) {\r\n\t/* größe 漢字 */ int z = a * x + b;\r\n  return z;\r\n}";
    const QByteArray oneLine = "\xEF\xBB\xBFint f(int a, int x, int b) { int z = a * x + b; return z; }";
    for (const auto& [name, bytes] : std::vector<std::pair<QString, QByteArray>>{
             {"f.c", clean}, {"f.cpp", clean}, {"f [1] \"q\".c", asSaved}, {"f.c", oneLine}}) {
        SCOPED_TRACE(name.toStdString());
        const Scratch scratch;
        const Links links(journeyOf(buildOf(scratch.write(name, bytes), "-O0")));
        const Journey& journey = links.journey();
        const Focus product = focusOn(links, "* x");
        EXPECT_THAT(sourceOf(links, product), ElementsAre("a * x"));

        const StepId optimized = stepOf(journey, "optimized");
        const StatementLinks statements = links.statements(product, optimized);
        ASSERT_THAT(statements, SizeIs(1));
        EXPECT_THAT(snapshotAt(journey, "optimized")[statements[0].target].text,
                    MatchesRegex(R"(_1 = a_[0-9]\(D\) \* x_[0-9]\(D\);)"));
        EXPECT_THAT(sourceOf(links, StatementAt{optimized, statements[0].target}), ElementsAre("a * x"));

        const StepId last = stepOf(journey, "final-insns");
        std::vector<std::string> patterns;
        for (const Link<StatementId>& insn : links.statements(product, last)) {
            patterns.push_back(snapshotAt(journey, "final-insns")[insn.target].insn->patternName);
            EXPECT_THAT(sourceOf(links, StatementAt{last, insn.target}), ElementsAre("a * x"));
        }
        EXPECT_THAT(patterns, ElementsAre("*movsi_internal", "*mulsi3_1", "*movsi_internal"));

        std::vector<std::string> instructions;
        for (const Link<AsmLineId>& line : links.instructions(product)) {
            instructions.push_back(journey.compilation().assembly->lines[line.target].text);
            EXPECT_FALSE(isGuess(line.evidence));
            EXPECT_THAT(sourceOf(links, line.target), ElementsAre("a * x"));
            EXPECT_THAT(links.statements(line.target, optimized),
                        ElementsAre(Field(&Link<StatementId>::target, statements[0].target)));
        }
        EXPECT_THAT(instructions, ElementsAre(StartsWith("movl"), StartsWith("imull"), StartsWith("movl")));
    }
}

TEST(Links, ReachFromAnInstructionToEveryEarlierPass)
{
    const Scratch scratch;
    const Links links(
        journeyOf(buildOf(scratch.write("f.c", "int f(int *p, int n, int k) {\n  int s = 0;\n  for (int i = 0; i < n; "
                                               "i++)\n    s += p[i] ^ k;\n  return s;\n}\n"),
                          "-O2")));
    const std::vector<Link<AsmLineId>> lines = links.instructions(focusOn(links, "^"));
    const auto isXor = [&](const Link<AsmLineId>& line) {
        return links.journey().compilation().assembly->lines[line.target].text.starts_with("xorl");
    };
    const AsmLineId instruction = std::ranges::find_if(lines, isXor)->target;
    const Timeline& timeline = links.journey().timeline();
    for (const StepId step : IdRange<StepId>{StepId(1), timeline.steps().endId()}) {
        std::vector<std::string> texts;
        for (const Link<StatementId>& link : links.statements(instruction, step))
            texts.push_back((*timeline[step].snapshot)[link.target].text);
        EXPECT_THAT(texts, AllOf(Contains(HasSubstr(" ^ ")), SizeIs(Le(3)))) << timeline[step].pass.name;
    }
}

TEST(Links, CodeThatWasOptimizedAwayLightsNothing)
{
    const Scratch scratch;
    const Links links(
        journeyOf(buildOf(scratch.write("f.c", "int f(int x) {\n  int dead = x * 77; return x + 1;\n}\n"), "-O2")));
    const Focus dead = focusOn(links, "* 77");
    EXPECT_THAT(links.statements(dead, stepOf(links.journey(), "ssa")), SizeIs(1));
    EXPECT_THAT(links.instructions(dead), IsEmpty());
}

TEST(Links, CompilerIsNeverTheFallback)
{
    // The stack protector's check is made under no statement, and nothing in the dumps says why.
    const JourneyPtr journey =
        journeyOf(buildOf(casePath("19-multiline-template.c"), "-O2 -fstack-protector-all"), "get");
    std::map<std::string, Evidence> evidence;
    for (const PrintedLine& printed : journey->printedLines())
        evidence[journey->compilation().assembly->lines[printed.line].text.substr(0, 4)] =
            journey->evidenceFor(printed.line);
    EXPECT_EQ(evidence.at("call"), Evidence::None);
    EXPECT_EQ(evidence.at("ret"), Evidence::Compiler);
}

TEST(TextDrift, CarriesOnlyWhatWasNotEdited)
{
    const TextDrift drift("one two three", "one 2 three");
    EXPECT_EQ(drift.toCurrent({0, 3}), (TextRange{0, 3}));
    EXPECT_EQ(drift.toCurrent({8, 13}), (TextRange{6, 11}));
    EXPECT_EQ(drift.toCompiled({6, 11}), (TextRange{8, 13}));
    EXPECT_EQ(drift.toCurrent({4, 7}), std::nullopt);
    EXPECT_EQ(TextDrift("ab", "aXb").toCurrent({0, 2}), std::nullopt);
}
