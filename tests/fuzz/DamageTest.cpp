// Each reader that we wrote, on real input that has been damaged. Under the sanitizers, GIMLET_FUZZ_SCALE=100 makes a
// fuzzing run of this, and GIMLET_FUZZ_SEED another one. The last seed printed is the one to look at.

#include "dumps/AssemblyReader.h"
#include "execution/GdbRecord.h"
#include "execution/Simulator.h"
#include "explain/MachineDescription.h"
#include "explain/RegisterAllocation.h"
#include "fuzz/DumpFuzzer.h"
#include "lessons/LessonReader.h"
#include "links/Explainer.h"
#include "links/Remarks.h"
#include "links/Vanished.h"
#include "listings/AssemblyListing.h"
#include "listings/Graph.h"
#include "listings/HistoryListing.h"
#include "process/Files.h"
#include "sharing/SavedExploration.h"
#include "source/SourceFile.h"
#include "support/Mutator.h"
#include "support/Support.h"
#include "syntax/LineLexer.h"
#include "toolchain/Flags.h"
#include "toolchain/Headers.h"
#include "toolchain/MachineIndex.h"
#include "toolchain/Project.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace gimlet::test {
namespace {

/// Returns the share of the rounds in which the input was still of use, so that a test can tell that it got anywhere.
double forEachRound(int rounds, const std::function<bool(Mutator&)>& round)
{
    const int scale = qEnvironmentVariableIntValue("GIMLET_FUZZ_SCALE");
    const int first = qEnvironmentVariableIntValue("GIMLET_FUZZ_SEED");
    rounds *= std::max(scale, 1);
    int used = 0;
    for (int seed = first; seed < first + rounds && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        if (scale > 0)
            std::fprintf(stderr, "seed %d\n", seed);
        Mutator mutator{unsigned(seed)};
        used += int(round(mutator));
    }
    return double(used) / rounds;
}

QByteArray damaged(Mutator& mutator, const QByteArray& bytes)
{
    return QByteArray::fromStdString(mutator.damaged(bytes.toStdString()));
}

void readRows(const Listing& listing, const Focus& focus)
{
    for (int index = 0; index < listing.rowCount(); ++index)
        std::ignore = listing.row(index);
    for (const auto& [row, evidence] : listing.marks(focus))
        EXPECT_TRUE(row >= 0 && row < listing.rowCount());
}

/// All that the panes would ask of a function.
void showEverything(const JourneyPtr& journey, Mutator& mutator)
{
    const auto links = std::make_shared<const Links>(journey);
    const Timeline& timeline = journey->timeline();
    const Focus inSource = links->focusAt(int(mutator.below(std::size_t(journey->source().text().size()))));
    Explainer explainer(*journey);
    for (const StepId step : timeline.steps().ids()) {
        if (step.value == 0 || !timeline[step].changed || mutator.below(3) != 0)
            continue;
        const Base base{mutator.below(4) == 0 ? StepId(int(mutator.below(std::size_t(step.value)))) : step.previous(),
                        {}};
        const auto changes = std::make_shared<const Changes>(*journey, step, base);
        const auto listing = std::make_shared<const IrListing>(links, step, IrStyle::Graph, changes);
        readRows(*listing, inSource);
        readRows(IrListing(links, step, timeline.isRtl(step) ? IrStyle::Full : IrStyle::Before, changes), inSource);
        if (timeline[step].snapshot->hasGraph)
            markDominators(makeGraph(listing, {}, -1), listing->marks(inSource));
        for (const StatementId id : timeline[step].snapshot->lines.ids())
            explainer.explain(StatementAt{step, id});
    }
    readRows(AssemblyListing(journey->sharedCompilation(), links, {}), inSource);
    readRows(HistoryListing(links, inSource), {});
    for (const AsmLineId line : journey->assemblyLines()) {
        explainer.explain(line);
        for (const Link<TextRange>& link : links->source(line))
            EXPECT_LE(link.target.end, journey->source().text().size());
    }
    remarksOf(*links, {});
    findVanished(*links);
    readRegisterAllocation(timeline);
}

class DamagedRun : public testing::TestWithParam<const char*> {};

TEST_P(DamagedRun, IsShownAsFarAsItCanBeRead)
{
    const JourneyPtr whole = journeyOf(buildOf(casePath(GetParam()), "-O2"));
    std::size_t round = 0;
    const double shown = forEachRound(6, [&](Mutator& mutator) {
        auto run = std::make_shared<Compilation>(whole->compilation());
        run->workFolder = *WorkFolder::make(fastWorkPlace());
        const std::size_t rarity = 2 + mutator.below(12);
        // Some are lost, as in a folder that was made with fewer flags.
        const QRegularExpression lost(std::array{"^$", R"(\d[ti]\.)", "^$", R"(\dr\.)", "^$", "^$"}.at(round++ % 6));
        for (const QFileInfo& file : QDir(whole->compilation().workFolder->path()).entryInfoList(QDir::Files)) {
            QFile copy(run->workFolder->filePath(file.fileName()));
            const QByteArray bytes = *contentsOf(file.filePath());
            if (!file.fileName().contains(lost) && copy.open(QIODevice::WriteOnly))
                copy.write(mutator.below(rarity) == 0 ? damaged(mutator, bytes) : bytes);
        }
        const std::string folder = run->workFolder->path().toStdString();
        run->dumps = std::make_shared<const DumpFolder>(DumpFolderReader(folder, {}).finish({}));
        run->taggedAssembly = run->assembly =
            std::make_shared<const Assembly>(readAssembly(readWholeFile(folder + "/out.s"), "#"));
        run->catalog = Catalog(run->dumps->functions, run->dumps->inlinings, *run->assembly, false,
                               [&](const Location& location) { return run->build.source->offsetOf(location); });
        const std::optional<FunctionId> function = run->catalog.withSymbol(whole->function().symbol);
        if (!function)
            return false;
        const auto journey = std::make_shared<const Journey>(journeyIn(run, *function));
        showEverything(journey, mutator);
        return journey->timeline().steps().size() > whole->timeline().steps().size() / 3;
    });
    EXPECT_GT(shown, 0.4);
}

INSTANTIATE_TEST_SUITE_P(Damage, DamagedRun,
                         testing::Values("10-asm-newlines.c", "13-eh-edges.cpp", "15-switch-table.c",
                                         "17-phi-edge-copies.c", "22-inline-order.c"));

TEST(Damage, AnyPieceOfADumpIsSafeInEveryReader)
{
    const JourneyPtr whole = journeyOf(buildOf(casePath("21-vect-log-copies.c"), "-O3"));
    const std::vector<DumpFile>& files = whole->compilation().dumps->files;
    forEachRound(400, [&](Mutator& mutator) {
        const std::string dump = readWholeFile(files[mutator.below(files.size())].path);
        const std::string text = mutator.damaged(dump.substr(dump.rfind('\n', mutator.below(dump.size())) + 1, 3000));
        EXPECT_EQ(brokenPromiseOfDumps(text), "") << text;
        for (const Notation notation :
             {Notation::Gimple, Notation::CompactRtl, Notation::FullRtl, Notation::Instruction, Notation::Fortran}) {
            for (const Token& token : lexLine(text, notation))
                EXPECT_LE(std::size_t(token.range.end), text.size());
        }
        return true;
    });
}

TEST(Damage, ASourceKeepsItsBytesAndEveryPlaceStaysInsideIt)
{
    const QByteArray source =
        "\xEF\xBB\xBF#include <a>\r\n" + *contentsOf(casePath("11-line-paths.c")) + "// \xC3\xA9\r";
    forEachRound(200, [&](Mutator& mutator) {
        const QByteArray bytes = damaged(mutator, source);
        const SourceMap map(normalizedText(bytes), "f.c", mutator.below(2) == 0 ? Language::C : Language::Cpp);
        EXPECT_EQ(encodedLike(map.text().bytes(), bytes), bytes);
        leadingIncludes(map.text().bytes());
        for (const std::string& file : map.lines().fileNames()) {
            const auto anchor = map.anchorOf({file, int(mutator.below(40)), int(mutator.below(40))});
            EXPECT_LE(anchor ? anchor->expression.end : 0, map.text().size());
        }
        for (int line = 1; line <= map.text().lineCount(); ++line)
            std::ignore = map.tree()->tokens(line);
        return true;
    });
}

TEST(Damage, ALessonIsReadOrRefusedByName)
{
    const QStringList paths = builtInLessonPaths();
    const double read = forEachRound(150, [&](Mutator& mutator) {
        const QString& path = paths[qsizetype(mutator.below(std::size_t(paths.size())))];
        const Result<Lesson> lesson = readLesson("mine.md", damaged(mutator, *contentsOf(path)));
        EXPECT_TRUE(lesson || lesson.failure().message.startsWith("mine.md"));
        return bool(lesson);
    });
    EXPECT_THAT(read, testing::AllOf(testing::Gt(0.05), testing::Lt(0.95)));
}

TEST(Damage, AnExplorationIsReadWholeOrRefusedByName)
{
    const Scratch scratch;
    const QByteArray saved = *contentsOf(GIMLET_RECORDED "/version-1.gimlet");
    const double read = forEachRound(150, [&](Mutator& mutator) {
        const Result<SavedExploration> exploration =
            readExploration(scratch.write("a.gimlet", damaged(mutator, saved)));
        if (!exploration) {
            EXPECT_THAT(exploration.failure().message.toStdString(), testing::HasSubstr("a.gimlet"));
            return false;
        }
        EXPECT_EQ(readExploration(scratch.write("b.gimlet", *encode(*exploration)))->build, exploration->build);
        return true;
    });
    EXPECT_GT(read, 0.02);
}

TEST(Damage, ADatabaseNeverPassesAPluginOffAsHarmless)
{
    const Scratch scratch;
    const QString source = scratch.write("f.c", "");
    const QByteArray command = R"(gcc -O2 -D 'A="b c"' -I inc -Wp,-D_X=2 -fplugin=p.so -o f.o -MF f.d -c f.c)";
    const double found = forEachRound(150, [&](Mutator& mutator) {
        const QByteArray words =
            damaged(mutator, command).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', ' ');
        const QByteArray json = R"([{"directory": ".", "file": "f.c", "command": ")" + words + "\"}]";
        scratch.write("compile_commands.json", mutator.below(4) == 0 ? damaged(mutator, json) : json);
        const Result<std::optional<Project>> project = findProject(source);
        if (!project || !*project)
            return false;
        const QStringList& harmless = (*project)->flags.harmless;
        EXPECT_FALSE(harmless.contains("-fplugin=p.so"));
        EXPECT_EQ(*splitFlags(joinFlags(harmless)), harmless);
        return true;
    });
    EXPECT_GT(found, 0.3);
}

TEST(Damage, ALineOfGdbIsARecord)
{
    const std::string line =
        R"(^done,stack=[frame={level="0",addr="0x11",func="f\"\303\251\n"},frame={level="1"}],r=["a","b"])";
    const double known =
        forEachRound(2000, [&](Mutator& mutator) { return readGdbRecord(mutator.damaged(line)).kind == "^done"; });
    EXPECT_GT(known, 0.3);
}

TEST(Damage, AnIndexOfPatternsAnswersOrHasNothing)
{
    const Scratch scratch;
    const QByteArray index =
        *contentsOf(*findMachineIndex(*findToolchain("mrmr16", cacheFolder(), {}), cacheFolder(), {}));
    const double answered = forEachRound(60, [&](Mutator& mutator) {
        const MachineDescription description(scratch.write("index", damaged(mutator, index)).toStdString());
        for (int code = 0; code < 60; ++code)
            std::ignore = description.insn(code);
        return !description.named("addhi3").empty();
    });
    EXPECT_GT(answered, 0.3);
}

TEST(Damage, AssemblyForTheSimulatorRunsOrIsRefused)
{
    const Scratch scratch;
    const Toolchain toolchain = *findToolchain("mrmr16", cacheFolder(), {});
    const QString source =
        scratch.write("f.c", "int t[4] = {1, 2, 3, 4};\nconst char *s = \"a\\n\";\n"
                             "int main(void) { int n = 0; for (int i = 0; i < 4; i++) n += t[i] * *s; return n; }\n");
    const std::string text = runProcess(toolchain.command({"-S", "-o", "-", source})).output.toStdString();
    const Assembly runtime = readAssembly(readWholeFile(toolchain.pathOf("runtime.s", {}).toStdString()), "//");
    const double ran = forEachRound(60, [&](Mutator& mutator) {
        const Result<mrmr16::Image> image = mrmr16::layOut(readAssembly(mutator.damaged(text), "//"), runtime);
        const QString sentence = image ? simulate(*image, {.limits = {std::chrono::milliseconds(10)}}, {}, {}).sentence
                                       : image.failure().message;
        EXPECT_FALSE(sentence.isEmpty());
        return bool(image);
    });
    EXPECT_GT(ran, 0.03);
}

} // namespace
} // namespace gimlet::test
