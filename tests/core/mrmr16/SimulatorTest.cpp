#include "Mrmr16Test.h"
#include "dumps/AssemblyReader.h"

#include <csignal>

using namespace testing;
using namespace std::chrono_literals;

namespace gimlet::test {
namespace {

class Mrmr16Simulator : public Mrmr16Test {
protected:
    [[nodiscard]] ProcessResult runAssembly(const QByteArray& body) const
    {
        return simulateFile(toolchain, scratch.write("own.s", ".global main\nmain:\n" + body), {});
    }

    [[nodiscard]] mrmr16::Image imageOf(const QByteArray& source) const
    {
        EXPECT_TRUE(compileFile(scratch.write("p.c", source), "-O2").succeeded());
        return *loadForSimulator(toolchain, readAssembly(scratch.read("p.s").toStdString(), "//"), {});
    }
};

TEST_F(Mrmr16Simulator, WhatTheMachineCannotDoEndsTheProgramWithTheReason)
{
    const std::vector<std::tuple<const char*, int, const char*>> cases{
        {"return *(int *)zero;", SIGSEGV, "in main. It used the address 0x0000, where no memory is."},
        {"*(char *)(zero - 1) = 1;", SIGSEGV, "the address 0xffff, where no memory is."},
        {"return *(int *)((char *)&zero + 1 + zero);", SIGBUS, "a word at the odd address"},
        {"*(volatile char *)\"text\" = 0;", SIGSEGV, "It wrote to a constant"},
        {"return *(volatile char *)main;", SIGSEGV, "its code at the address 0x0100 as data"},
        {"((void (*)(void))zero)();", SIGSEGV, "in main. It went to the address 0x0000, where no instruction is."},
        {"main(); return zero;", SIGSEGV, "Its stack has used up the memory."},
        {"volatile char a[30000]; a[0] = 1; main(); return a[0];", SIGSEGV, "Its stack has used up the memory."},
        {"return 7 / zero;", SIGFPE, "in main. It divided by zero."},
        {"return 7ull % zero;", SIGFPE, "It divided by zero."},
        {"__builtin_trap();", SIGABRT, "It called abort."}};
    for (const auto& [body, signal, sentence] : cases) {
        const ProcessResult result =
            run("int putchar(int); volatile int zero; int main(void) { putchar('a'); " + QByteArray(body) + '}', "-O0");
        EXPECT_EQ(result.ending, Ending::Crashed) << body;
        EXPECT_EQ(result.exitCode, signal) << body;
        EXPECT_THAT(result.sentence.toStdString(), HasSubstr(sentence));
        EXPECT_TRUE(result.output.startsWith('a')) << body;
    }
}

TEST_F(Mrmr16Simulator, AnEndlessProgramMeetsALimitOrIsStopped)
{
    const mrmr16::Image image = imageOf("int putchar(int); int main(void) { for (;;) putchar('y'); }");
    qint64 printed = 0;
    const RunConsole console{[&printed](const Child::Printed& more) { printed += more.output.size(); }};

    const ProcessResult late = simulate(image, {.limits = {.time = 20ms}}, {}, {});
    EXPECT_EQ(late.ending, Ending::TimedOut);
    EXPECT_THAT(late.sentence.toStdString(), ContainsRegex("after 200.?000 instructions"));

    EXPECT_EQ(simulate(image, {.limits = {.outputBytes = 1000}}, console, {}).ending, Ending::TooMuchOutput);
    EXPECT_EQ(printed, 1000);

    std::stop_source stop;
    EXPECT_EQ(simulate(image, {}, {[&stop](const Child::Printed&) { stop.request_stop(); }}, stop.get_token()).ending,
              Ending::Cancelled);
    EXPECT_EQ((*startSimulator(image, {}, {.wantsPause = [] { return true; }}, {}))->runTo({}).reason,
              Halt::Reason::Interrupted);
}

TEST_F(Mrmr16Simulator, WhatCannotBeLoadedIsRefused)
{
    for (const auto& [source, sentence] : std::vector<std::pair<const char*, const char*>>{
             {"int f(void) { return 1; }", "It has no function main."},
             {"int getchar(void); int main(void) { return getchar(); }", "Nothing defines getchar."},
             {"char a[30000], b[30000]; int main(void) {}", "do not fit in the 64 KB"},
             {"int x; __attribute__((constructor)) void f(void) { x++; } int main(void) {}", "no constructors"}}) {
        const ProcessResult result = run(source);
        EXPECT_EQ(result.ending, Ending::NotStarted) << source;
        EXPECT_THAT(result.sentence.toStdString(), HasSubstr(sentence));
    }
    for (const std::string line : {"rem r0 r1 r2", "add r0 r1", "add r0 r1 r6", "mov r0, r1", "ret r0", "ldi r0",
                                   "main:", ".zero -1", ".p2align 99", ".balign 3", ".string \"open\\", ".macro m"})
        EXPECT_THAT(runAssembly(line.c_str()).sentence.toStdString(), HasSubstr("the line “" + line + "”"));
    EXPECT_THAT(runAssembly(".zero 2000000000").sentence.toStdString(), HasSubstr("do not fit"));
    EXPECT_THAT(runAssembly(".set a, b\n.set b, a\njmp a").sentence.toStdString(), HasSubstr("Nothing defines"));
    EXPECT_EQ(simulate(imageOf("int main(void) {}"), {.arguments = {"-v"}}, {}, {}).sentence,
              "A program for mrmr16 takes no arguments.");
}

/// GCC's code never shifts so far, so the comparison with native programs does not show this.
TEST_F(Mrmr16Simulator, AShiftByAWholeWordLeavesOnlyTheSign)
{
    for (const auto& [mnemonic, status] : {std::pair("sll", 0), {"srl", 0}, {"sra", 255}})
        EXPECT_EQ(
            runAssembly("ldi r0 -2 // comment\r\nldi r1 0x21\r\n" + QByteArray(mnemonic) + " r0 r0 r1\r\nret").sentence,
            endOfExited(status).sentence);
}

TEST_F(Mrmr16Simulator, OnlyAGlobalSymbolReplacesTheRuntimes)
{
    const QByteArray rest = " int putchar(int c) { return count++; }\n"
                            "int (*volatile keep)(int) = putchar;\n"
                            "int puts(const char *); extern int absent __attribute__((weak));\n"
                            "int main(void) { puts(\"ab\"); return &absent ? 9 : count; }";
    const ProcessResult global = run("int count;" + rest, "-O2 -fcommon -fno-builtin");
    EXPECT_EQ(global.output, "");
    EXPECT_EQ(global.exitCode, 3);
    const ProcessResult local = run("static int count; static" + rest, "-O2 -fno-builtin");
    EXPECT_EQ(local.output, "ab\n");
    EXPECT_EQ(local.sentence, "The program ended with status 0.");
}

} // namespace
} // namespace gimlet::test
