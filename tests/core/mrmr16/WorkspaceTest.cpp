#include "Mrmr16Test.h"
#include "experiments/Trials.h"
#include "listings/StageReport.h"
#include "session/RunSession.h"
#include "toolchain/Plugin.h"

using namespace testing;

namespace gimlet::test {
namespace {

using Kind = Stride::Kind;

constexpr const char* source = R"(int putchar(int);
__attribute__((noipa)) int scale(int x) {
  return x * 3;
}
int (*volatile through)(int) = scale;
int main(void) {
  volatile int mark = 1234;
  int y = through(22);
  putchar(y);
  return y + mark;
}
)";

class Mrmr16Workspace : public Mrmr16Test {
protected:
    void open(const QByteArray& text, const QString& flags)
    {
        Wanted all;
        all.file = true;
        compilation = compile(buildOf(scratch.write("p.c", text), flags, "mrmr16"), {all}, cacheFolder(), {});
        ASSERT_EQ(compilation->outcome, Outcome::Compiled) << compilation->compilerOutput.toStdString();
        const RunConsole console{[this](const Child::Printed& printed) { output += printed.output.toStdString(); }};
        session.emplace(compilation, RunSettings(), console, cacheFolder(), std::stop_token());
    }

    /// Throws if the program has ended without a crash.
    const Moment& go(Kind kind, StepUnit unit = StepUnit::Line)
    {
        arrival = session->perform({kind, unit, breakpoints}).arrival;
        if (!arrival.moment)
            throw std::runtime_error(arrival.halt.end.sentence.toStdString());
        return *arrival.moment;
    }

    CompilationPtr compilation;
    std::optional<RunSession> session;
    Breakpoints breakpoints;
    Arrival arrival;
    std::string output;
};

TEST_F(Mrmr16Workspace, EveryInstructionHasItsInsnAndTheMultiplicationItsLine)
{
    EXPECT_THAT(knownCompilers(), Contains("mrmr16"));
    for (const char* flags : {"-O0", "-O2 -g", "-Os"}) {
        const Build build = buildOf(scratch.write("p.c", source), flags, toolchain.driver);
        const Links links(journeyOf(build, "scale"));
        EXPECT_EQ(instructionsOf(links.journey()), plainInstructions(build).at("scale"));
        std::vector<int> linesOfMultiplications;
        for (const AsmLineId id : instructionLines(links)) {
            const AsmLine& line = links.journey().compilation().assembly->lines[id];
            EXPECT_TRUE(line.insn) << line.text;
            const auto statement = links.statementOf(id);
            if (line.pattern == "mulhi3" && statement && !isGuess(statement->evidence))
                linesOfMultiplications.push_back(links.sourceLine(statement->target.step, statement->target.statement));
        }
        EXPECT_THAT(linesOfMultiplications, ElementsAre(3)) << flags;
    }
}

TEST_F(Mrmr16Workspace, ThePiecesOfASplitKeepTheirStatement)
{
    for (const char* flags : {"-O0", "-O2"}) {
        const Links links(
            journeyOf(buildOf(scratch.write("p.c", "int g;\nvoid f(void) { g += 9; }"), flags, "mrmr16")));
        int pieces = 0;
        for (const AsmLineId id : instructionLines(links)) {
            if (links.journey().compilation().assembly->lines[id].text.find("r5") == std::string::npos)
                continue;
            ++pieces;
            const StatementLinks statements = links.statements(id, stepOf(links.journey(), "tree:optimized"));
            EXPECT_THAT(statements, Contains(Field(&Link<StatementId>::evidence, Evidence::Log))) << flags;
        }
        EXPECT_GE(pieces, 4);
    }
}

TEST_F(Mrmr16Workspace, ThePluginLoadsInAFolderWithASpace)
{
    const QString copy = scratch.path("my class");
    ASSERT_TRUE(runProcess({"cp", {"-r", QFileInfo(toolchain.driver).path() + "/..", copy}}).succeeded());
    const Result<Toolchain> moved = findToolchain(copy + "/bin/mrmr16-elf-gcc", scratch.path("cache"), {});
    ASSERT_THAT(moved->pluginFolder.toStdString(), HasSubstr("my class"));
    const Result<QString> plugin = preparePlugin(*moved, scratch.path("cache"), {});
    EXPECT_TRUE(plugin) << plugin.failure().message.toStdString();
    const Build build = buildOf(scratch.write("p.c", source), "-O2", moved->driver);
    EXPECT_EQ(compile(build, {Wanted{{"scale"}}}, scratch.path("cache"), {})->outcome, Outcome::Compiled);
}

TEST_F(Mrmr16Workspace, StepsGoIntoACallThroughAPointerAndOverTheRuntime)
{
    open(source, "-O0");
    std::vector<std::string> functions;
    for (arrival.halt.reason = Halt::Reason::Arrived; arrival.halt.reason == Halt::Reason::Arrived;) {
        arrival = session->perform({Kind::Step, StepUnit::Instruction}).arrival;
        if (arrival.moment && (functions.empty() || functions.back() != arrival.moment->at.value().function))
            functions.push_back(arrival.moment->at.value().function);
    }
    EXPECT_THAT(functions, ElementsAre("main", "scale", "main"));
    EXPECT_EQ(output, "B");
    EXPECT_EQ(arrival.halt.end.exitCode, (66 + 1234) % 256);

    open(source, "-O0");
    while (output.size() < 2)
        ASSERT_EQ(go(Kind::StepOver).at.value().function, "main");
}

TEST_F(Mrmr16Workspace, AHaltShowsRegistersFrameAndCallers)
{
    open(source, "-O2");
    breakpoints.lines = {3};
    EXPECT_THAT(go(Kind::Run).callers, ElementsAre("main"));
    EXPECT_TRUE(arrival.isAtBreakpoint);
    const Moment& back = go(Kind::StepOut);
    EXPECT_EQ(back.at.value().function, "main");
    EXPECT_THAT(back.registers, Contains(FieldsAre("r0", "0x0042", "66", 66, true, false, 2)));
    ASSERT_GE(back.frame.words.size(), 4);
    EXPECT_THAT(back.frame.words.front(), FieldsAre(_, "fp+2", 2, _, true));
    EXPECT_THAT(back.frame.words, Contains(Field(&StackSlot::value, 1234)));
    EXPECT_EQ(back.frame.words.back().value, 22);
}

TEST_F(Mrmr16Workspace, ACrashInTheRuntimeIsShownAtItsCall)
{
    open("volatile unsigned long zero; int main(void) { return 5 / zero; }", "-O2");
    const Moment& crash = go(Kind::Run);
    EXPECT_EQ(arrival.halt.end.ending, Ending::Crashed);
    EXPECT_TRUE(crash.library);
    const AsmLineId call = compilation->assembly->instructionsOf("main").at(std::size_t(crash.at.value().index));
    EXPECT_EQ(compilation->assembly->lines[call].text, "call __udivsi3");
}

TEST_F(Mrmr16Workspace, StagesEndWithTheAssembly)
{
    open(source, "-O2");
    const auto textOf = [this](Stage stage) {
        QString text;
        const Result<StageReport> report = reportOn(stage, *compilation, "main", {});
        for (const StageLine& line : report->lines)
            text += line.text + '\n';
        return text.toStdString();
    };
    EXPECT_THAT(textOf(Stage::Preprocess), HasSubstr("through(22)"));
    EXPECT_THAT(textOf(Stage::Compile), HasSubstr("callr r"));
    EXPECT_THAT(textOf(Stage::Assemble), StartsWith("mrmr16 has no assembler"));
    EXPECT_THAT(textOf(Stage::Link), StartsWith("mrmr16 has no linker"));
}

TEST_F(Mrmr16Workspace, BisectionCanRunItsTrials)
{
    Trials trials(toolchain, buildOf(scratch.write("p.c", source), "-O2", "mrmr16").input, {}, {});
    EXPECT_EQ(*trials.behaviourOf(*trials.assemblyWith({})), (Behaviour{Ending::Exited, (66 + 1234) % 256, "B"}));
}

} // namespace
} // namespace gimlet::test
