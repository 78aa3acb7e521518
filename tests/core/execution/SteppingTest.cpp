#include "execution/GdbRecord.h"
#include "links/TakenEdges.h"
#include "session/RunSession.h"
#include "support/Support.h"

#include <QJsonArray>

#include <gmock/gmock.h>

#include <csignal>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;
using namespace std::chrono_literals;

namespace {

using Kind = Stride::Kind;

// The calls keep GCC from turning the branch into a conditional move.
constexpr const char* branchingLoop = R"(volatile int sink;
__attribute__((noipa)) void odd(void) { sink = 1; }
__attribute__((noipa)) void even(void) { sink = 2; }
__attribute__((noipa)) void done(void) { sink = 3; }
__attribute__((noipa)) int walk(const int *a, int n) {
  for (int i = 0; i < n; i++) {
    if (a[i] & 1)
      odd();
    else
      even();
  }
  done();
  return n;
}
int main(void) {
  int a[] = {1, 3, 2, 5, 4};
  return walk(a, 5) + 1;
}
)";

class Stepping : public TestWithParam<const char*> {
protected:
    void start(const QByteArray& source, const QString& flags, const QString& name = "p.c")
    {
        Wanted all;
        all.file = true;
        compilation = compile(buildOf(scratch.write(name, source), flags, GetParam()), {all}, cacheFolder(), {});
        ASSERT_EQ(compilation->outcome, Outcome::Compiled) << compilation->compilerOutput.toStdString();
        const RunConsole console{[this](const Child::Printed& printed) { output += printed.output.toStdString(); }};
        session.emplace(compilation, settings, console, cacheFolder(), std::stop_token());
    }

    /// Null once the program has ended without a crash.
    std::shared_ptr<const Moment> go(Kind kind, StepUnit unit = StepUnit::Line)
    {
        answer = session->perform({kind, unit, breakpoints});
        return answer.arrival.moment;
    }

    [[nodiscard]] const Moment& now() const
    {
        if (!answer.arrival.moment)
            throw std::runtime_error(answer.arrival.halt.end.sentence.toStdString());
        return *answer.arrival.moment;
    }

    const Links& links(const std::string& symbol)
    {
        if (!known.contains(symbol))
            known.emplace(symbol, std::make_shared<const Journey>(
                                      journeyIn(compilation, compilation->catalog.withSymbol(symbol).value())));
        return known.at(symbol);
    }

    [[nodiscard]] std::string function() const { return now().at.value().function; }
    int line() { return unitsOf(links(function()), StepUnit::Line).at(std::size_t(now().at->index)).value_or(0); }
    [[nodiscard]] std::string ending() const { return answer.arrival.halt.end.sentence.toStdString(); }

    std::vector<AsmLineId> trail()
    {
        std::vector<AsmLineId> lines;
        for (const int index : now().trail)
            lines.push_back(instructionLines(links(function())).at(std::size_t(index)));
        return lines;
    }

    /// The register of the first argument.
    [[nodiscard]] int argument() const
    {
        for (const Register& one : now().registers) {
            if (one.name == "rdi" || one.name == "x0" || one.name == "a0")
                return int(one.number.value());
        }
        throw std::runtime_error("no such register");
    }

    Scratch scratch;
    RunSettings settings;
    Breakpoints breakpoints;
    CompilationPtr compilation;
    std::map<std::string, Links> known;
    std::string output;
    RunAnswer answer;
    std::optional<RunSession> session;
};

/// For what does not depend on the target.
class NativeStepping : public Stepping {};

std::string calleeIn(const Snapshot& snapshot, BlockIndex block)
{
    for (const StatementId id : snapshot.findBlock(block)->lines) {
        for (const char* name : {"odd", "even", "done"}) {
            if (snapshot[id].isCode() && snapshot[id].text.find(name) != std::string::npos)
                return name;
        }
    }
    return {};
}

TEST_P(Stepping, SeesTheBlocksOfAnOptimizedLoopInTheOrderInWhichTheyMustRun)
{
    start(branchingLoop, "-O2");
    while (go(Kind::Step, StepUnit::Instruction) && function() != "walk") {
    }
    const Links& walk = links("walk");
    const Snapshot& rtl = snapshotAt(walk.journey(), "alignments");
    const StepId optimized = stepOf(walk.journey(), "optimized");
    std::vector<std::string> inRtl;
    std::vector<std::string> inGimple;
    for (BlockIndex before = entryBlock; function() == "walk"; go(Kind::StepOver, StepUnit::Block)) {
        const BlockIndex block = *finalBlockOf(walk, trail().back());
        EXPECT_THAT(rtl.findBlock(before)->successors, Contains(Field(&Edge::to, block))) << block.value;
        if (before != entryBlock) {
            EXPECT_THAT(takenEdges(walk, stepOf(walk.journey(), "alignments"), trail()),
                        ElementsAre(Field(&Link<BlockEdge>::target, BlockEdge(before, block))));
        }
        inRtl.push_back(calleeIn(rtl, block));
        for (const Link<BlockEdge>& edge : takenEdges(walk, optimized, trail()))
            inGimple.push_back(calleeIn(snapshotAt(walk.journey(), "optimized"), edge.target.second));
        before = block;
    }
    std::erase(inRtl, "");
    std::erase(inGimple, "");
    EXPECT_THAT(inRtl, ElementsAre("odd", "odd", "even", "odd", "even", "done"));
    EXPECT_EQ(inGimple, inRtl);
    EXPECT_EQ(function(), "main");
    EXPECT_FALSE(go(Kind::Run));
    EXPECT_EQ(ending(), "The program ended with status 6.");
}

TEST_P(Stepping, EntersTheFilesFunctionsAndPassesTheLibrarys)
{
    start("#include <stdio.h>\nint twice(int x) {\n  int y = x + x;\n  return y;\n}\nint main(void) {\n  "
          "printf(\"one\\n\");\n  int z = twice(21);\n  printf(\"%d\\n\", z);\n  return 0;\n}\n",
          "-O0 -g");
    std::vector<int> lines;
    while (go(Kind::Step)) {
        if (line() != 0 && (lines.empty() || lines.back() != line()))
            lines.push_back(line());
        if (line() == 4) {
            EXPECT_EQ(output, "one\n");
            EXPECT_EQ(now().callers, QStringList{"main"});
            EXPECT_THAT(now().frame.words,
                        Contains(Field(&StackSlot::value, ResultOf([](quint64 bits) { return int(bits); }, 42))));
        }
    }
    std::erase_if(lines, [](int line) { return line == 2 || line == 5 || line == 6 || line == 11; });
    EXPECT_THAT(lines, ElementsAre(7, 8, 3, 4, 8, 9, 10));
    EXPECT_EQ(output, "one\n42\n");
}

TEST_P(Stepping, ShowsTheInstructionThatCrashed)
{
    start("int *volatile nowhere;\nint main(void) {\n  int *p = nowhere;\n  *p = 1;\n  return 0;\n}\n", "-O2");
    ASSERT_TRUE(go(Kind::Run));
    EXPECT_EQ(answer.arrival.halt.end.ending, Ending::Crashed);
    EXPECT_EQ(answer.arrival.halt.end.exitCode, SIGSEGV);
    EXPECT_EQ(line(), 4);
}

TEST_P(Stepping, AStepOntoATrapIsACrash)
{
    for (const Kind kind : {Kind::Step, Kind::Run, Kind::StepOut}) {
        start("int main(void) { __builtin_trap(); }\n", "-O2");
        go(Kind::Step);
        ASSERT_TRUE(go(kind));
        EXPECT_EQ(answer.arrival.halt.end.ending, Ending::Crashed);
        EXPECT_EQ(line(), 1);
    }
}

TEST_P(Stepping, PausesAnEndlessLoopInIt)
{
    settings.limits.time = 400ms;
    start("volatile int n;\nint main(void) {\n  for (;;) n++;\n}\n", "-O2");
    go(Kind::Run);
    EXPECT_EQ(answer.arrival.halt.reason, Halt::Reason::OutOfTime);
    EXPECT_EQ(function(), "main");
    go(Kind::Step);
    EXPECT_EQ(answer.arrival.halt.reason, Halt::Reason::Arrived);
}

TEST_P(Stepping, LabelsChangeNoByteOfTheCode)
{
    start(branchingLoop, "-O2");
    const Toolchain& toolchain = *compilation->toolchain;
    const ProgramPtr program = *Program::link(toolchain, compilation->build.input, compilation->assembly, {});
    ASSERT_TRUE(runProcess(toolchain.command({"-O2", scratch.path("p.c"), "-o", scratch.path("plain")})).succeeded());
    const auto code = [&](const QString& path) {
        const QString objcopy = runProcess(toolchain.command({"-print-prog-name=objcopy"})).output.trimmed();
        runProcess({objcopy, {"-Obinary", "-j.text", "-j.rodata", path, scratch.path("code")}});
        return scratch.read("code");
    };
    const QByteArray plain = code(scratch.path("plain"));
    EXPECT_GT(plain.size(), 100);
    QFile::remove(scratch.path("code"));
    EXPECT_TRUE(code(program->path()) == plain);
}

TEST_P(NativeStepping, StopsAtALineInEveryFunctionThatItWasInlinedInto)
{
    breakpoints.lines = {3, 5};
    start("volatile int sink;\nstatic void put(int x) {\n  sink = x;\n}\n// nothing\n__attribute__((noipa)) void "
          "other(void) { put(2); }\nint main(void) { put(1); other(); put(3); }\n",
          "-O2");
    std::vector<std::string> functions;
    while (go(Kind::Run))
        functions.push_back(function());
    EXPECT_THAT(functions, ElementsAre("main", "other"));
    EXPECT_THAT(answer.notices,
                ElementsAre(QString("No instruction comes from line 5, so its breakpoint cannot stop the program.")));
}

TEST_P(NativeStepping, StepsOverAndOutOfARecursiveCallAtItsOwnDepth)
{
    breakpoints.lines = {4};
    start("int down(int n) {\n  if (n == 0)\n    return 0;\n  int r = down(n - 1);\n  return r + 1;\n}\nint main(void) "
          "{ return down(5); }\n",
          "-O0");
    go(Kind::Run);
    go(Kind::Run);
    ASSERT_EQ(now().callers, QStringList({"down", "main"}));
    breakpoints = {};
    go(Kind::StepOver);
    EXPECT_EQ(line(), 5);
    EXPECT_EQ(now().callers, QStringList({"down", "main"}));
    go(Kind::StepOut);
    EXPECT_EQ(now().callers, QStringList{"main"});
}

TEST_P(NativeStepping, FollowsAnExceptionToItsHandler)
{
    start("volatile int sink;\nvoid fail() {\n  throw 7;\n}\nint main() {\n  try {\n    fail();\n    sink = 1;\n  } "
          "catch "
          "(int) {\n    sink = 2;\n  }\n}\n",
          "-O0", "p.cpp");
    std::vector<int> lines;
    while (go(Kind::Step))
        lines.push_back(line());
    EXPECT_THAT(lines, AllOf(Contains(3), Contains(10), Not(Contains(8))));
}

TEST_P(NativeStepping, NamesTheCallUnderWhichALibraryCrashed)
{
    start("#include <stdlib.h>\nint main(int n, char **v) {\n  if (n == 1)\n    abort();\n  return 0;\n}\n", "-O2");
    go(Kind::Run);
    EXPECT_TRUE(now().library);
    EXPECT_EQ(line(), 4);
}

TEST_P(NativeStepping, AFaultThatTheProgramHandlesIsNoCrash)
{
    start("#include <signal.h>\nvolatile int got;\nvoid on(int s) { got = s; }\nint main(void) { signal(SIGSEGV, on); "
          "raise(SIGSEGV); return got; }\n",
          "-O2");
    EXPECT_FALSE(go(Kind::Run));
    EXPECT_EQ(ending(), "The program ended with status 11.");
}

TEST_P(NativeStepping, LetsGoOfAProgramThatBecomesAnother)
{
    start("#include <unistd.h>\nint main(void) { execlp(\"echo\", \"echo\", \"other\", (char *)0); return 1; }\n",
          "-O0");
    while (go(Kind::Step)) {
    }
    EXPECT_EQ(output, "other\n");
    EXPECT_EQ(ending(), "The program ended with status 0.");
}

TEST_P(NativeStepping, FindsLocalsBelowTheStackPointerInBothSyntaxes)
{
    breakpoints.lines = {3};
    for (const char* flags : {"-O0", "-O0 -masm=intel"}) {
        start("int main(void) {\n  int a = 77;\n  return a;\n}\n", flags);
        go(Kind::Run);
        EXPECT_THAT(now().frame.words, Contains(FieldsAre(_, QString("rbp-4"), 4, 77U, false))) << flags;
    }
}

TEST_P(NativeStepping, GdbReadsNoInitFile)
{
    start("int main(void) {}\n", "-O0");
    std::ignore = scratch.write(".gdbinit", "quit\n");
    const QByteArray home = qgetenv("HOME");
    qputenv("HOME", scratch.path().toUtf8());
    EXPECT_TRUE(go(Kind::Step));
    qputenv("HOME", home);
}

TEST_P(NativeStepping, GivesArgumentsAndInputAsTheyAre)
{
    settings = {{"a  b", "$HOME", "*"}, "7\n"};
    breakpoints.lines = {2};
    start("#include <stdio.h>\nint main(int n, char **v) {\n  int x; scanf(\"%d\", &x);\n  printf(\"%s|%s|%s|%d|%d\", "
          "v[1], v[2], v[3], x, scanf(\"%d\", &n));\n}\n",
          "-O0");
    go(Kind::Step);
    EXPECT_EQ(argument(), 4);
    while (go(Kind::Run)) {
    }
    EXPECT_EQ(output, "a  b|$HOME|*|7|-1");
}

TEST_P(NativeStepping, EndsAProgramThatPrintsOrTakesTooMuch)
{
    settings.limits = {10s, 64 << 20, 1 << 20};
    start("#include <stdio.h>\nint main(void) { for (;;) puts(\"again and again and again\"); }\n", "-O2");
    go(Kind::Run);
    EXPECT_EQ(ending(), "The program was stopped after printing 1 MB.");
    EXPECT_EQ(output.size(), 1U << 20);
    start(
        "#include <stdlib.h>\n#include <string.h>\nvoid *volatile p;\nint main(void) { for (;;) memset(p = malloc(1 << "
        "16), 1, 1 << 16); }\n",
        "-O0");
    go(Kind::Run);
    EXPECT_EQ(ending(), "The program was stopped because it took more than 64 MB of memory.");
}

INSTANTIATE_TEST_SUITE_P(Targets, Stepping, Values("gcc", "aarch64-linux-gnu-gcc", "riscv64-linux-gnu-gcc"));
INSTANTIATE_TEST_SUITE_P(Host, NativeStepping, Values("gcc"));

TEST(GdbRecords, AreReadWithTheirListsAndEscapes)
{
    const GdbRecord record =
        readGdbRecord(R"(^done,stack=[frame={func="a,\"b\"}\303\244\n"},frame={args=[]}],names=["x",""],last="1")");
    EXPECT_EQ(record.kind, "^done");
    EXPECT_EQ(record.fields["stack"][0]["func"].toString(), QString("a,\"b\"}ä\n"));
    EXPECT_EQ(record.fields["stack"].toArray().size(), 2);
    EXPECT_EQ(record.fields["names"], QJsonArray({"x", ""}));
    EXPECT_EQ(record.fields["last"], "1");
}

} // namespace
