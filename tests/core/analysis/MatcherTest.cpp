#include "analysis/Loops.h"
#include "core/analysis/Sketch.h"
#include "support/Support.h"

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

std::vector<std::pair<MatchKind, std::string>> changes(const QString& from, const QString& to)
{
    const Snapshot before = gimple(from);
    const Snapshot after = gimple(to);
    std::vector<std::pair<MatchKind, std::string>> found;
    for (const Match& one : match(before, after, {}, {}).matches) {
        if (one.kind > MatchKind::Renamed)
            found.emplace_back(one.kind, one.after ? after[*one.after].text : before[*one.before].text);
    }
    return found;
}

const QString base =
    "bb 2 -> 3\n_1 = a_5(D) * 2; @1\n_2 = b_6(D) + 1; @2\nbb 3 -> 1\n_3 = _1 - _2; @3\ng (_3); @4\nreturn _3; @5";

} // namespace

TEST(Matcher, RenumberingIsNoChange)
{
    const QString renumbered =
        "bb 7 -> 4\n_3 = a_1(D) * 2; @1\n_8 = b_2(D) + 1; @2\nbb 4 -> 1\n_4 = _3 - _8; @3\ng (_4); @4\nreturn _4; @5";
    EXPECT_FALSE(match(gimple(base), gimple(renumbered), {}, {}).changed());
}

TEST(Matcher, NamesEachKindOfChange)
{
    EXPECT_THAT(changes(base, QString(base).replace("* 2", "* 3")),
                ElementsAre(Pair(MatchKind::Modified, "_1 = a_5(D) * 3;")));
    EXPECT_THAT(changes(base, QString(base).replace("_1 - _2", "_2 - _1")),
                ElementsAre(Pair(MatchKind::Modified, "_3 = _2 - _1;")));
    EXPECT_THAT(changes(base, QString(base).remove("g (_3); @4\n")), ElementsAre(Pair(MatchKind::Removed, "g (_3);")));
    EXPECT_THAT(changes(base, QString(base).replace("return", "h (); @9\nreturn")),
                ElementsAre(Pair(MatchKind::Created, "h ();")));
    EXPECT_THAT(changes(base, QString(base).replace("return", "_9 = b_6(D) + 1; @2\nreturn")),
                ElementsAre(Pair(MatchKind::Copied, "_9 = b_6(D) + 1;")));
    EXPECT_THAT(changes(base, QString(base).replace("bb 3 -> 1\n_3 = _1 - _2; @3", "_3 = _1 - _2; @3\nbb 3 -> 1")),
                ElementsAre(Pair(MatchKind::Moved, "_3 = _1 - _2;")));
}

TEST(Matcher, ARedirectedEdgeIsAChange)
{
    const QString three = "bb 2 -> 3\nf (); @1\nbb 3 -> 4\ng (); @2\nbb 4 -> 1\nreturn; @3";
    EXPECT_TRUE(match(gimple(three), gimple(QString(three).replace("2 -> 3", "2 -> 4")), {}, {}).changed());
}

TEST(Timeline, MarksThePassesThatDidSomethingAndSharesTheRest)
{
    const Scratch scratch;
    const JourneyPtr journey = journeyOf(buildOf(
        scratch.write("f.c", "int f(int *p, int x) {\n  *p = 1;\n  *p = x * 2;\n  return 3 + 4 * (x - x);\n}\n"),
        "-O2"));
    const Timeline& timeline = journey->timeline();
    EXPECT_EQ(timeline[stepOf(*journey, "tree:dse1")].counts.removed, 1);
    for (const char* pass : {"release_ssa", "ipa:inline", "tree:pre", "rtl:final-insns"})
        EXPECT_FALSE(timeline[stepOf(*journey, pass)].changed) << pass;
    std::set<const Snapshot*> distinct;
    for (const Step& step : timeline.steps())
        distinct.insert(step.snapshot->form == Form::Gimple ? step.snapshot.get() : nullptr);
    EXPECT_LT(distinct.size(), 25U);

    const StepId first = stepOf(*journey, "gimple");
    const StepId last = stepOf(*journey, "optimized");
    const std::vector<StatementId> code = timeline[first].snapshot->code();
    EXPECT_THAT(timeline.trace({{code[0]}}, first, last), IsEmpty());
    const StatementLinks product = timeline.trace({{code[1]}}, first, last);
    ASSERT_THAT(product, SizeIs(1));
    EXPECT_THAT((*timeline[last].snapshot)[product[0].target].text, EndsWith("* 2;"));
    EXPECT_THAT(timeline.trace(product, last, first), ElementsAre(Link<StatementId>{code[1], Evidence::Exact}));
}

TEST(Loops, NestAndLeaveOutACycleWithTwoEntries)
{
    const Loops nested = findLoops(gimple("bb 2 -> 3\nbb 3 -> 4\nbb 4 -> 4 5\nbb 5 -> 3 6\nbb 6 -> 1"));
    ASSERT_EQ(nested.loops.size(), 2);
    EXPECT_EQ(nested.loops[nested.innermost.at(BlockIndex(4))].parent, nested.innermost.at(BlockIndex(5)));
    EXPECT_FALSE(nested.innermost.contains(BlockIndex(6)));
    EXPECT_THAT(nested.backEdges, ElementsAre(Pair(BlockIndex(4), BlockIndex(4)), Pair(BlockIndex(5), BlockIndex(3))));

    const Loops irreducible = findLoops(gimple("bb 2 -> 3 4\nbb 3 -> 4\nbb 4 -> 3 1"));
    EXPECT_TRUE(irreducible.loops.empty());
    EXPECT_THAT(irreducible.backEdges, SizeIs(1));
}
