#include "explain/PatternMatch.h"

#include "Samples.h"
#include "listings/PatternListing.h"
#include "toolchain/MachineIndex.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

Result<QString> indexOf(const QString& compiler)
{
    return findMachineIndex(*findToolchain(compiler, cacheFolder(), {}), cacheFolder(), {});
}

/// The rows for the first instruction that contains `text`, or the reason why there are none.
std::vector<std::string> rowsFor(const Build& build, const std::string& text)
{
    const Links links(journeyOf(build));
    for (const AsmLineId line : links.journey().assemblyLines()) {
        if (links.journey().compilation().assembly->lines[line].text.find(text) == std::string::npos)
            continue;
        const auto listing = patternOf(links.journey(), insnOfFocus(links, line).value(), cacheFolder(), {});
        if (!listing)
            return {listing.failure().message.toStdString()};
        std::vector<std::string> rows;
        for (int index = 0; index < (*listing)->rowCount(); ++index)
            rows.push_back(
                QString((*listing)->row(index).gutter + ' ' + (*listing)->text(index)).simplified().toStdString());
        return rows;
    }
    return {};
}

/// The predicates that say what an operand must look like are a check on the paths to the operands.
void expectOperandsToFit(const PatternMatch& match)
{
    static const QRegularExpression isRegister(R"(^[a-z]+\d*(\(\d\))?(:\w+)?$)");
    static const QRegularExpression isNumber(R"(^-?(\d+|0x[\da-f]+)$)");
    for (std::size_t index = 0; index < match.operands.size(); ++index) {
        const std::string& predicate = match.definition.operands[index].predicate;
        const QString value = QString::fromStdString(match.operands[index]);
        EXPECT_TRUE(predicate == "register_operand"    ? value.contains(isRegister)
                    : predicate == "const_int_operand" ? value.contains(isNumber)
                    : predicate == "memory_operand"    ? value.startsWith('[')
                                                       : !value.isEmpty())
            << match.definition.name << ": " << predicate << ' ' << value.toStdString();
    }
}

class PatternsOf : public TestWithParam<const char*> {};

} // namespace

TEST_P(PatternsOf, EveryFinalInsnOfStbImageResolvesAndItsOperandsFit)
{
    const Result<QString> index = indexOf(GetParam());
    ASSERT_TRUE(index) << index.failure().message.toStdString();
    const MachineDescription description(index->toStdString());
    int insns = 0;
    int rewrites = 0;
    std::set<std::string> names;
    forSampleOf(stbImage("-O2", GetParam()), 24, [&](const Journey& journey) {
        for (const PrintedLine& printed : journey.printedLines()) {
            const AsmLine& line = journey.compilation().assembly->lines[printed.line];
            // Each look-up reads the function's dumps, so a name is tried only so often.
            if (line.pattern.empty() || (!names.insert(line.pattern).second && ++insns % 16 != 0))
                continue;
            const PatternMatch match =
                matchPattern(journey.timeline(), *journey.timeline().lastRtl(), printed.insn.target, description);
            ASSERT_EQ(match.outcome, PatternMatch::Outcome::Matched) << line.text;
            EXPECT_EQ(match.definition.name, line.pattern);
            EXPECT_THAT(match.definition.text, AllOf(StartsWith("(define_insn"), EndsWith(")")));
            expectOperandsToFit(match);
            rewrites += int(match.rewrites.size());
        }
    });
    std::printf("%zu names in %zu insns; %d rewrites\n", names.size(), names.size() + std::size_t(insns), rewrites);
    EXPECT_GT(names.size(), 15);
}

INSTANTIATE_TEST_SUITE_P(Targets, PatternsOf, Values("gcc", "aarch64-linux-gnu-gcc", "riscv64-linux-gnu-gcc"));

TEST(Patterns, TheChosenAlternativeIsMarkedInConstraintsAndTemplate)
{
    const Scratch scratch;
    const QString path = scratch.write("f.c", "int f(int a) { return a - 1; }\n");
    EXPECT_THAT(rowsFor(buildOf(path, "-O2", "mrmr16"), "dec"),
                IsSupersetOf({"Operands, their predicates and constraints. GCC chose alternative 2",
                              "%0 r0:HI register_operand:HI =r,r,[r],r", "%2 -1 nonmemory_operand:HI r,I,[J],i",
                              "1 inc %0", "▸ 2 dec %0", "dec r0"}));
    EXPECT_THAT(rowsFor(buildOf(path, "-O2", "aarch64-linux-gnu-gcc"), "sub"),
                AllOf(Contains(StartsWith("%2 -1 aarch64_pluslong_operand:SI I,r,w,[J]")),
                      Contains(StartsWith("▸ 3 sub")), Contains(StartsWith("As it is written at aarch64.md:"))));
}

TEST(Patterns, IteratorsAreResolvedBesideTheTextAsWritten)
{
    const Scratch scratch;
    EXPECT_THAT(
        rowsFor(buildOf(scratch.write("f.c", "int f(int a, int b) { return a | b; }\n"), "-O2", "mrmr16"), "or "),
        AllOf(Contains("or %0 %1 %2"), Contains(StartsWith("(ior:HI (match_operand:HI 1")),
              Contains(EndsWith("(define_insn \"<standard_name>hi3\""))));
}

TEST(Patterns, ASplitAndAPeepholeLeadToTheirDefinitions)
{
    const Scratch scratch;
    const Build zero = buildOf(scratch.write("z.c", "int f(void) { return 0; }\n"), "-O2", "gcc");
    EXPECT_THAT(rowsFor(zero, "xor"),
                AllOf(Contains(StartsWith("The pass peephole2 made it with the define_peephole2 at i386.md:")),
                      Contains(EndsWith(" (define_peephole2"))));

    const JourneyPtr journey =
        journeyOf(buildOf(scratch.write("a.c", "int f(int a) { return a + 9; }\n"), "-O2", "mrmr16"));
    const StepId reload = stepOf(*journey, "reload");
    const Snapshot& insns = *journey->timeline()[reload].snapshot;
    std::vector<std::string> later;
    for (const StatementId id : insns.code()) {
        if (!insns[id].text.ends_with("+ 9"))
            continue;
        const MachineDescription description(indexOf("mrmr16")->toStdString());
        for (const Rewrite& rewrite : matchPattern(journey->timeline(), reload, id, description).rewrites)
            later.push_back(journey->timeline()[rewrite.step].pass.name + ": " + rewrite.definition.text);
    }
    EXPECT_THAT(later, ElementsAre(AllOf(ContainsRegex("^split.: .define_split"), HasSubstr("immediate_operand"))));
}

TEST(Patterns, AnotherCompilersDescriptionIsNeverShown)
{
    const Scratch scratch;
    const QString path = scratch.write("f.c", "int f(int a, int b) { return a / b; }\n");
    EXPECT_THAT(rowsFor(buildOf(path, "-O2", "gcc-11"), "idiv"),
                ElementsAre(HasSubstr("no machine description of GCC 11")));

    const JourneyPtr journey = journeyOf(buildOf(path, "-O2", "gcc-11"));
    const MachineDescription twelve(indexOf("gcc")->toStdString());
    EXPECT_EQ(matchPattern(journey->timeline(), *journey->timeline().lastRtl(),
                           journey->printedLines().at(2).insn.target, twelve)
                  .outcome,
              PatternMatch::Outcome::OtherDescription);
}

TEST(Patterns, ABuildFolderIsIndexedFromItsOwnSourcesAndNothingIsWrittenThere)
{
    const Scratch scratch;
    const Result<Toolchain> toolchain = findToolchain(GIMLET_MRMR16_FOLDER, scratch.path(), {});
    ASSERT_TRUE(toolchain) << toolchain.failure().message.toStdString();
    const auto touched = [] { return QFileInfo(GIMLET_MRMR16_FOLDER "/gcc").lastModified(); };
    const QDateTime before = touched();
    const Result<QString> index = findMachineIndex(*toolchain, scratch.path(), {});
    ASSERT_TRUE(index) << index.failure().message.toStdString();
    EXPECT_EQ(touched(), before);
    EXPECT_THAT(MachineDescription(index->toStdString()).named("xorhi3"),
                ElementsAre(Field(&Definition::outputTemplate, "xor %0 %1 %2")));

    // To a compiler that is older than the description, the description is another's.
    Toolchain older = *toolchain;
    older.fingerprint = "older";
    older.compilerProper = scratch.write("cc1", "");
    QFile cc1(older.compilerProper);
    ASSERT_TRUE(cc1.open(QIODevice::Append) &&
                cc1.setFileTime(QDateTime::fromSecsSinceEpoch(1), QFile::FileModificationTime));
    EXPECT_THAT(findMachineIndex(older, scratch.path(), {}).failure().message.toStdString(),
                HasSubstr(".md has changed since this compiler was built"));
}
