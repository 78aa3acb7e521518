#include "links/Remarks.h"
#include "links/Vanished.h"
#include "listings/HistoryListing.h"
#include "listings/LogListing.h"
#include "support/Support.h"

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

class Question : public Test {
protected:
    void compile(const QByteArray& source, const QString& flags = "-O2", const QString& name = "f.c",
                 const QString& compiler = "gcc")
    {
        links = std::make_shared<const Links>(journeyOf(buildOf(scratch.write(name, source), flags, compiler), "f"));
    }

    [[nodiscard]] TextRange rangeOf(const std::string& text) const
    {
        const int begin = int(links->journey().source().text().bytes().rfind(text));
        return {begin, begin + int(text.size())};
    }

    /// `dse1 removed` and the like, for the last place where `text` stands.
    [[nodiscard]] std::vector<std::string> historyOf(const std::string& text) const
    {
        std::vector<std::string> events;
        for (const Event& event : gimlet::historyOf(*links, rangeOf(text)).events)
            events.push_back(links->journey().timeline()[event.step].pass.name + " " +
                             describe(links->journey(), event).toStdString());
        return events;
    }

    [[nodiscard]] std::vector<std::string> remarks() const
    {
        std::vector<std::string> texts;
        for (const PlacedRemark& remark : remarksOf(*links, {})) {
            const int line = remark.anchor ? links->journey().source().text().lineAt(remark.anchor->offset) : 0;
            texts.push_back(std::to_string(line) + " " + links->journey().timeline()[remark.step].pass.name + ": " +
                            remark.text);
        }
        return texts;
    }

    [[nodiscard]] std::vector<std::string> vanished() const
    {
        std::vector<std::string> texts;
        for (const auto& [expression, step] : findVanished(*links))
            texts.push_back(std::string(links->journey().source().text().text(expression)) + " by " +
                            links->journey().timeline()[step].pass.name);
        return texts;
    }

    Scratch scratch;
    LinksPtr links;
};

using WhatBecameOf = Question;
using Why = Question;
using WhereFrom = Question;

constexpr const char* twoElements =
    "#include <vector>\nint f(const std::vector<int>& v, const std::vector<int>& w) {\n  return v[1] *\n    w[2];\n}\n";

} // namespace

TEST_F(WhatBecameOf, ADeadStore)
{
    compile("void f(int *p, int x) {\n  *p = 1;\n  *p = x;\n}\n");
    EXPECT_THAT(historyOf("*p = 1"), ElementsAre("gimple created", "ssa put into SSA form", "dse1 removed"));
    EXPECT_THAT(vanished(), ElementsAre("*p = 1 by dse1"));
}

TEST_F(WhatBecameOf, ACommonSubexpression)
{
    compile("void f(int *p, int a, int b) {\n  p[0] = a * b;\n  p[9] = a * b + 1;\n}\n");
    EXPECT_THAT(historyOf("a * b").back(), "fre1 removed");
    EXPECT_THAT(vanished(), ElementsAre("a * b by fre1"));
}

TEST_F(WhatBecameOf, ABranchOnAConstant)
{
    compile("void g(void);\nint f(int x) {\n  int debug = 0;\n  if (debug)\n    g();\n  return x;\n}\n");
    EXPECT_THAT(historyOf("if (debug)").back(), "ccp1 removed");
    EXPECT_THAT(vanished(), Contains("g() by ccp1"));
}

TEST_F(WhatBecameOf, AnInvariant)
{
    compile("void f(int *p, int n, int a, int b) {\n  for (int i = 0; i < n; i++)\n    p[i] += a * b;\n}\n");
    EXPECT_THAT(historyOf("a * b"), Contains("lim2 hoisted out of a loop"));
    EXPECT_THAT(vanished(), Not(Contains(HasSubstr("a * b"))));
}

TEST_F(WhatBecameOf, ALoopThatIsUnrolled)
{
    compile("void g(int);\nvoid f(void) {\n  for (int i = 0; i < 3; i++)\n    g(i);\n}\n", "-O3");
    EXPECT_THAT(historyOf("g(i)"), Contains("cunrolli copied"));
    EXPECT_THAT(remarks(), Contains(AllOf(StartsWith("3 cunrolli:"), HasSubstr("completely unrolled"))));

    compile("void g(int);\nvoid f(int n) {\n#pragma GCC unroll 4\n  for (int i = 0; i < n; i++)\n    g(i);\n}\n");
    EXPECT_THAT(historyOf("g(i)"), Contains("loop2_unroll copied"));
    EXPECT_THAT(remarks(), Contains(AllOf(StartsWith("4 loop2_unroll:"), HasSubstr("loop unrolled 3 times"))));
}

TEST_F(WhatBecameOf, ALoopThatIsVectorized)
{
    compile("void f(int *restrict a, int *restrict b) {\n  for (int i = 0; i < 1024; i++)\n    a[i] += b[i];\n}\n");
    const History history = gimlet::historyOf(*links, rangeOf("a[i] += b[i]"));
    const auto firstVector = std::ranges::find_if(history.events, [&](const Event& event) {
        const auto [step, id] = subjectOf(event);
        return (*links->journey().timeline()[step].snapshot)[id].text.starts_with("vect_");
    });
    ASSERT_NE(firstVector, history.events.end());
    EXPECT_EQ(links->journey().timeline()[firstVector->step].pass.name, "vect");
    EXPECT_THAT(remarks(), ElementsAre("2 vect: loop vectorized using 16 byte vectors"));
}

TEST_F(WhatBecameOf, ACallThatIsInlined)
{
    compile("static int twice(int x) { return x * 2; }\nint f(int y) {\n  return twice(y);\n}\n");
    EXPECT_THAT(historyOf("twice(y)"), AllOf(Contains("einline inlined"), Contains("einline inlined here")));
    EXPECT_THAT(links->instructions(rangeOf("twice(y)")), Not(IsEmpty()));
    EXPECT_THAT(vanished(), IsEmpty());
}

TEST_F(WhatBecameOf, ATailCall)
{
    compile("int g(int);\nint f(int x) {\n  return g(x);\n}\n");
    EXPECT_THAT(historyOf("g(x)"), Contains("tailc made a tail call"));
}

TEST_F(WhatBecameOf, InsnsThatCombineMerges)
{
    compile("long f(long a, long b) {\n  return a + b * 4;\n}\n");
    EXPECT_THAT(historyOf("b * 4"), Contains(StartsWith("combine merged into insn")));
}

TEST_F(WhatBecameOf, AMoveThatAPeepholeRewrites)
{
    compile("void g(int);\nvoid f(void) {\n  g(0);\n}\n");
    EXPECT_THAT(historyOf("g(0)"), Contains("peephole2 changed"));
}

TEST_F(WhatBecameOf, AValueThatIsSpilled)
{
    compile("void g(void);\ndouble f(double a, double b) {\n  double c = a * b;\n  g();\n  return c;\n}\n");
    EXPECT_THAT(historyOf("c = a * b"), Contains("reload spilled to memory"));
}

TEST_F(WhatBecameOf, AnInstructionLeadsBackToGimplification)
{
    compile("int f(int a, int b) {\n  return a / b;\n}\n");
    const auto division = std::ranges::find_if(links->journey().printedLines(), [&](const PrintedLine& printed) {
        return links->journey().compilation().assembly->lines[printed.line].text.starts_with("idiv");
    });
    const HistoryListing listing(links, division->line);
    EXPECT_THAT(listing.text(0).simplified().toStdString(), AllOf(StartsWith("gimple created"), EndsWith("= a / b;")));
    EXPECT_EQ(listing.row(listing.rowCount() - 1).focus, Focus(division->line));
}

TEST_F(WhereFrom, EachCopyOfAHeadersLineKnowsItsOwnCall)
{
    compile(twoElements, "-O2", "f.cpp");
    const Journey& journey = links->journey();
    int checked = 0;
    for (const StepId step : IdRange<StepId>{stepOf(journey, "einline"), journey.timeline().lastGimple()->next()}) {
        const Snapshot& snapshot = *journey.timeline()[step].snapshot;
        for (const StatementId id : snapshot.code()) {
            if (!snapshot[id].text.ends_with("_M_start;"))
                continue;
            const std::vector<const CallSite*> chain = journey.chainOf(journey.timeline()[step].callOf(id));
            ASSERT_THAT(chain, SizeIs(1)) << journey.timeline()[step].pass.name;
            EXPECT_THAT(chain[0]->callee, EndsWith("operator[]"));
            EXPECT_EQ(chain[0]->location->line, snapshot[id].text.find(" v_") != std::string::npos ? 3 : 4);
            EXPECT_EQ(links->sourceLine(step, id), chain[0]->location->line);
            ++checked;
        }
    }
    EXPECT_GT(checked, 200);
    EXPECT_THAT(remarks(), ElementsAre("3 einline: inlined std::vector<int>::operator[]", StartsWith("4 einline")));
}

TEST_F(WhereFrom, AChainRunsThroughEachHeaderToTheUsersFile)
{
    std::ignore = scratch.write(
        "h.h",
        "static inline int inner(int x) { return x / 7; }\nstatic inline int outer(int x) {\n  return inner(x);\n}\n");
    compile("#include \"h.h\"\nint f(int y) {\n  return outer(y);\n}\n");
    const AsmLineId multiply = links->journey().printedLines().at(1).line;
    EXPECT_THAT(links->source(multiply), ElementsAre(Field(&Link<TextRange>::target, rangeOf("outer(y)"))));
    const HistoryListing listing(links, multiply);
    EXPECT_EQ(listing.text(0).simplified(), "source written at h.h:1:43, in inner");
    EXPECT_EQ(listing.text(1).simplified(), "source called at h.h:3:10, in outer");
    EXPECT_EQ(listing.text(2).simplified(), "source called at f.c:3:10, in f");
}

TEST_F(Why, ALoopWasNotVectorizedLeadsWithTheCostModel)
{
    compile("void f(long *restrict a, long *restrict b) {\n  for (int i = 0; i < 1024; i++)\n    a[i] *= b[i] * "
            "b[i];\n}\n");
    EXPECT_THAT(remarks(), ElementsAre(AllOf(StartsWith("2 vect: couldn't vectorize loop: cost model:"),
                                             Not(HasSubstr("vectype")))));
    const StatementAt test = remarksOf(*links, {}).at(0).statement.value();
    EXPECT_EQ((*links->journey().timeline()[test.step].snapshot)[test.statement].kind, StatementKind::Condition);

    compile("void f(int *a, int n) {\n  for (int i = 1; i < n; i++)\n    a[i] = a[i - 1] * 3;\n}\n", "-O3");
    EXPECT_THAT(remarks(), Contains(HasSubstr("couldn't vectorize loop: possible dependence")));
}

TEST_F(Why, ACallWasNotInlinedLeadsWithTheLastWord)
{
    const QByteArray source = "void e(int);\nstatic void big(int x) { e(x); e(x * x); e(x / 3); e(x % 7); e(x + 9); "
                              "e(-x); e(~x); e(1); e(2); }\n"
                              "void other(int x) { big(x); }\nvoid f(int x) {\n  big(x);\n  e(0);\n}\n";
    compile(source);
    EXPECT_THAT(remarks(), ElementsAre("5 inline: big not inlined: --param max-inline-insns-auto limit reached",
                                       "6 inline: e not inlined: function body not available"));
    EXPECT_THAT(remarksOf(*links, {}).at(0).details, ElementsAre(StartsWith("not inlined early: call is cold")));

    compile(source, "-O2", "f.c", scratch.compilerWithoutPlugins());
    EXPECT_THAT(remarks(),
                ElementsAre(AllOf(StartsWith("5 inline"), EndsWith("limit reached")), StartsWith("6 inline")));
}

TEST_F(Why, AStringThatLooksLikeARemarkIsNone)
{
    compile("const char *f(void) {\n  return \"\\nf.c:1:1: optimized: nothing\";\n}\n");
    EXPECT_THAT(remarks(), IsEmpty());
}

TEST_F(Why, TheLogLinksANameToItsStatementEvenIfThePassRemovedIt)
{
    compile("void f(int *p, int a, int b) {\n  p[0] = a * b;\n  p[9] = a * b + 1;\n}\n");
    const Timeline& timeline = links->journey().timeline();
    const StepId step = stepOf(links->journey(), "fre1");
    const Snapshot& before = *timeline[step.previous()].snapshot;
    const std::string second(before[before.code().at(2)].definition());
    const LogListing log("Replaced " + second + " with _1 in bb 2, not _99", timeline, step);
    EXPECT_EQ(log.referenceAt({0, 9}).value().statement.step, step.previous());
    const StatementAt kept = log.referenceAt({0, 17}).value().statement;
    EXPECT_EQ(kept.step, step);
    EXPECT_EQ((*timeline[step].snapshot)[kept.statement].definition(), "_1");
    EXPECT_TRUE(log.referenceAt({0, 24}));
    EXPECT_FALSE(log.referenceAt({0, 34}));
}

TEST_F(Why, ARemarkNamesTheFunctionThatWasInlinedAndNotOneThatItCalls)
{
    compile("__attribute__((noinline)) int big(int x) { return x * x; }\nstatic int check(int x) { return x; }\n"
            "#define BOTH(x) big(check(x))\nint f(int x) {\n  return BOTH(x);\n}\n");
    EXPECT_THAT(remarks(), UnorderedElementsAre("5 einline: inlined check", StartsWith("5 inline: big not inlined")));
}

TEST_F(WhatBecameOf, WorkThatIsDoneInANewWayIsNotDimmed)
{
    for (const char* source :
         {R"(struct p { int x, y; }; void f(struct p *q) { q->x = 1; q->y = 2; })",
          R"(unsigned f(unsigned x) { return x >> 24 | (x >> 8 & 0xff00) | (x << 8 & 0xff0000) | x << 24; })",
          R"(int f(int x) { int k = 5; int y = x; return y * k; })", "#define NONE (-1)\nint f(void) { return NONE; }",
          R"(unsigned f(unsigned x) { unsigned high = x << 3, low = x >> 29; return high | low; })",
          R"(void g(void); void f(int x) { if (x & 1) if (x & 4) g(); })",
          R"(int g; void h(void); void f(int x) { if (x) { h(); g = 9; } else g = 4; })"}) {
        compile(source);
        EXPECT_THAT(vanished(), IsEmpty()) << source;
        EXPECT_THAT(remarks(), Not(Contains(HasSubstr("0x"))));
    }
}

TEST_F(WhatBecameOf, ReleasingNamesChangesNoStatementEvenIfOneGoesWithIt)
{
    compile("int g(int);\nint f(int *a, int n) {\n  struct { int x, y; } p = {n, 2};\n  int t[2] = {1, 2}, s = 0;\n  "
            "for (int i = 0; i < n; i++) s += a[i];\n"
            "  for (int i = 0; i < n; i++) a[i] = s;\n  for (int i = 0; i < n; i++) s += g(i);\n  return s + p.x + "
            "t[1];\n}\n");
    EXPECT_THAT(links->journey().timeline()[stepOf(links->journey(), "release_ssa")].counts, FieldsAre(0, 0, _));
}
