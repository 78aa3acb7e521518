#include "builds/DumpImport.h"
#include "links/Links.h"
#include "support/Support.h"

#include <QDateTime>
#include <QDir>

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

using EdgeList = std::set<std::tuple<int, int, bool, bool>>;

EdgeList edgesOf(const Snapshot& snapshot)
{
    EdgeList edges;
    for (const Block& block : snapshot.blocks) {
        for (const Edge& edge : block.successors)
            edges.emplace(block.index.value, edge.to.value, edge.is(EdgeKind::True), edge.is(EdgeKind::False));
    }
    return edges;
}

class ForeignDumpsTest : public Test {
protected:
    void dump(const QString& flags, const QString& name = "main.c") const
    {
        std::ignore = scratch.write(name, "int g(int);\nint first(void) { return 1; }\nint f(int n) {\n  int s = 0;\n  "
                                          "do\n    s += g(n) * 7;\n  while (--n);\n"
                                          "  switch (s) { case 1: return 4; case 2: return g(3); }\n  return s;\n}\n");
        ASSERT_EQ(runProcess({"gcc", words(flags + " -S " + name), scratch.path()}).errors, QByteArray());
    }

    [[nodiscard]] JourneyPtr open() const { return journeyOf(*findDumps(scratch.path()), "f"); }

    Scratch scratch;
};

using RecordedDumps = TestWithParam<const char*>;

constexpr const char* textbook = "-O0 -fdump-tree-all-graph -fdump-final-insns";

} // namespace

TEST_F(ForeignDumpsTest, TheTextbookCommandGivesTheGraphsAndTheCodeOfACompile)
{
    dump(textbook);
    const JourneyPtr foreign = open();
    const JourneyPtr own = journeyOf(buildOf(scratch.path("main.c"), "-O0", "gcc"), "f");
    EXPECT_GT(foreign->timeline().steps().size(), 20);
    for (const Step& step : foreign->timeline().steps()) {
        const Snapshot& expected = snapshotAt(*own, step.pass.toString());
        EXPECT_EQ(step.snapshot->notUnderstood, 0) << step.pass.name;
        EXPECT_EQ(step.snapshot->code().size(), expected.code().size()) << step.pass.name;
        EXPECT_EQ(edgesOf(*step.snapshot), edgesOf(expected)) << step.pass.name;
    }
    EXPECT_FALSE(foreign->timeline()[stepOf(*foreign, "release_ssa")].changed);
    EXPECT_EQ(instructionsOf(*foreign), instructionsOf(*own));
    EXPECT_THAT(foreign->compilation().advice.toStdString(),
                AllOf(HasSubstr("no -lineno"), HasSubstr("-dp"), Not(HasSubstr("is not here"))));

    const Links links(foreign);
    const TextRange line = foreign->source().text().codeOfLine(6);
    EXPECT_THAT(links.statements(line, *foreign->timeline().lastRtl()),
                AllOf(Not(IsEmpty()), Each(Field(&Link<StatementId>::evidence, Evidence::Location))));
    EXPECT_THAT(links.statements(line, *foreign->timeline().lastGimple()), IsEmpty());
    EXPECT_THAT(links.instructions(line), IsEmpty());
}

TEST_F(ForeignDumpsTest, ASourceThatHasChangedSinceIsNotLinked)
{
    dump(textbook);
    QFile source(scratch.path("main.c"));
    source.open(QIODevice::ReadWrite);
    source.setFileTime(QDateTime::currentDateTime().addSecs(60), QFileDevice::FileModificationTime);
    const JourneyPtr journey = open();
    EXPECT_THAT(Links(journey).source(StatementAt{*journey->timeline().lastRtl(),
                                                  journey->timeline().steps().back().snapshot->code().at(5)}),
                IsEmpty());
    EXPECT_THAT(journey->compilation().advice.toStdString(), HasSubstr("newer than its dumps"));
    EXPECT_EQ(journey->compilation().build.dumps->source, scratch.path("main.c"));
}

TEST_F(ForeignDumpsTest, AFolderOfSeveralFilesOrOfNoneSaysSo)
{
    EXPECT_THAT(findDumps(scratch.path()).failure().message.toStdString(), HasSubstr("none of GCC's dumps"));
    dump("-O2 -fdump-tree-optimized");
    dump("-O2 -fdump-tree-all -fdump-rtl-all", "other.c");
    EXPECT_THAT(findDumps(scratch.path()).failure().message.toStdString(), HasSubstr("several files: main.c, other.c"));
    const auto optimizedOf = [&](const QString& base) {
        return scratch.path(scratch.entries().filter(base).filter(".optimized").front());
    };
    EXPECT_THAT(passesOf(*journeyOf(*findDumps(optimizedOf("main.c")), "f")), ElementsAre("tree:optimized"));
    const JourneyPtr all = journeyOf(*findDumps(optimizedOf("other.c")), "f");
    EXPECT_GT(all->timeline().steps().size(), 180);
    for (const Step& step : all->timeline().steps())
        EXPECT_EQ(step.snapshot->notUnderstood, 0) << step.pass.name;
}

/// recorded/README.md says how they were made.
TEST_P(RecordedDumps, OfNewerReleasesAreUnderstoodAndLinked)
{
    const JourneyPtr journey = journeyOf(*findDumps(QString(GIMLET_RECORDED "/") + GetParam()), "f");
    EXPECT_THAT(passesOf(*journey),
                ElementsAre("tree:gimple", "tree:ssa", "tree:optimized", "rtl:expand", "rtl:final", "rtl:final-insns"));
    for (const Step& step : journey->timeline().steps())
        EXPECT_EQ(step.snapshot->notUnderstood, 0) << step.pass.name;
    EXPECT_THAT(edgesOf(snapshotAt(*journey, "optimized")), SizeIs(Ge(6)));
    const auto multiply = std::ranges::find_if(journey->printedLines(), [&](const PrintedLine& printed) {
        return journey->compilation().assembly->lines[printed.line].text.starts_with("imul");
    });
    ASSERT_NE(multiply, journey->printedLines().end());
    EXPECT_EQ(journey->evidenceFor(multiply->line), Evidence::Exact);
    EXPECT_EQ(journey->placeOf(*journey->timeline().lastRtl(), multiply->insn.target)->statement->location->line, 4);
}

INSTANTIATE_TEST_SUITE_P(Gcc, RecordedDumps, Values("gcc-14", "gcc-16"));
