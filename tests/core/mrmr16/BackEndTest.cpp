#include "Mrmr16Test.h"
#include "RandomC.h"

using namespace testing;

namespace gimlet::test {
namespace {

const QStringList levels{"-O0", "-O2", "-Os"};

QString inputNamed(const QString& name)
{
    return casePath("../core/mrmr16/inputs/" + name + ".c");
}

class Mrmr16BackEnd : public Mrmr16Test {
protected:
    /// The sanitizer makes sure that what the program does here is defined.
    void expectSameAsNative(const QString& path, const QStringList& builds = levels) const
    {
        const ProcessResult built = runProcess({"gcc",
                                                {"-w", "-funsigned-char", "-fsanitize=undefined",
                                                 "-fno-sanitize-recover=all", path, "-o", scratch.path("native")}});
        ASSERT_TRUE(built.succeeded()) << built.errors.toStdString();
        const ProcessResult native = runProcess({scratch.path("native")});
        ASSERT_EQ(native.ending, Ending::Exited);
        ASSERT_EQ(native.errors.toStdString(), "");
        ASSERT_FALSE(native.output.isEmpty());
        for (const QString& flags : builds) {
            SCOPED_TRACE(flags.toStdString());
            const ProcessResult simulated = runFile(path, flags);
            ASSERT_EQ(simulated.sentence, endOfExited(native.exitCode).sentence);
            ASSERT_EQ(simulated.output.toStdString(), native.output.toStdString());
        }
    }

    [[nodiscard]] std::string errorsOf(const QByteArray& source, const QString& flags = "-O2") const
    {
        const ProcessResult result = compileFile(scratch.write("p.c", source), flags);
        EXPECT_EQ(result.exitCode, 1);
        return result.errors.toStdString();
    }
};

class Mrmr16Programs : public Mrmr16BackEnd, public WithParamInterface<const char*> {};

TEST_P(Mrmr16Programs, PrintTheSameAsNatively)
{
    expectSameAsNative(inputNamed(GetParam()));
}

TEST_F(Mrmr16BackEnd, DebuggingSectionsAndPaddingChangeNothing)
{
    expectSameAsNative(inputNamed("control"), {"-O2 -g -ffunction-sections -fdata-sections -falign-loops=8"});
}

INSTANTIATE_TEST_SUITE_P(Own, Mrmr16Programs, Values("widths", "structs", "control", "builtins"),
                         [](const auto& test) { return test.param; });

/// GIMLET_MRMR16_PROGRAMS asks for more of them. The text of one that fails is printed.
TEST_F(Mrmr16BackEnd, RandomProgramsPrintTheSameAsNatively)
{
    const int count = qEnvironmentVariable("GIMLET_MRMR16_PROGRAMS", "8").toInt();
    ASSERT_GT(count, 0);
    for (int seed = 1; seed <= count; ++seed) {
        const QByteArray text = RandomC(unsigned(seed)).text();
        expectSameAsNative(scratch.write("random.c", text));
        ASSERT_FALSE(HasFailure()) << "seed " << seed << ":\n" << text.toStdString();
    }
}

/// If the splits came before cross-jumping, that would carry an address in r5 past an insn that destroys it.
TEST_F(Mrmr16BackEnd, NoValueStaysInTheScratchRegister)
{
    expectSameAsNative(scratch.write("random.c", RandomC(496).text()));
}

TEST_F(Mrmr16BackEnd, TypesHaveTheirDocumentedSizes)
{
    EXPECT_EQ(run(R"(#include <limits.h>
#include <stddef.h>
#include <stdint.h>
_Static_assert(CHAR_MIN == 0 && INT_MAX == 32767 && SIZE_MAX == 65535 && __mrmr16__, "");
_Static_assert(sizeof(short) == 2 && sizeof(long) == 4 && sizeof(long long) == 8, "");
_Static_assert(sizeof(void *) == 2 && sizeof(intptr_t) == 2 && _Alignof(max_align_t) == 2, "");
int main(void) {})")
                  .sentence,
              "The program ended with status 0.");
}

TEST_F(Mrmr16BackEnd, FloatingPointIsAnErrorAtItsLine)
{
    for (const char* function :
         {"double f(double a, double b) {\nreturn a * b + 1; }", "float f(int n) {\nreturn n; }",
          "int f(long double *p) {\nreturn *p < 0; }", "void g(int, ...); void f(void) {\ng(1, 2.5); }",
          "void f(_Complex float *z) {\n*z *= z[1]; }",
          "struct s { float x; }; int f(struct s a) {\nreturn __builtin_sqrtf(a.x); }"}) {
        for (const QString& level : levels) {
            EXPECT_THAT(errorsOf(function, level),
                        AllOf(ContainsRegex("p.c:2:[0-9]+: error: mrmr16 has no floating point"),
                              Not(ContainsRegex("internal|confused"))))
                << function;
        }
    }
}

TEST_F(Mrmr16BackEnd, AnInterruptHandlerKeepsEveryRegister)
{
    const QByteArray source = R"(int putchar(int);
volatile long ticks = 0x1ffff;
__attribute__((interrupt)) void tick(void) { ticks = ticks * 3 + 1; putchar('t'); }
int main(void) {
  int sum;
  asm volatile("ldi r0 1\nldi r1 2\nldi r2 4\nldi r3 8\nldi r4 16\nldi r5 32\ncli\ncall tick\nsti\n"
               "add r0 r0 r1\nadd r0 r0 r2\nadd r0 r0 r3\nadd r0 r0 r4\nadd r1 r0 r5\nldi r0 0\nmov %0 r1"
               : "=r"(sum) : : "r1", "r2", "r3", "r4", "memory");
  return ticks == 0x5fffe ? sum : 0;
})";
    for (const QString& level : levels) {
        const ProcessResult result = run(source, level);
        EXPECT_EQ(result.sentence, "The program ended with status 63.");
        EXPECT_EQ(result.output, "t");
        EXPECT_EQ(scratch.read("p.s").count("\tiret\n"), 1);
    }
    for (const char* declaration : {"int f(void);", "void f(int);", "int f;"})
        EXPECT_THAT(errorsOf(QByteArray("__attribute__((interrupt)) ") + declaration),
                    HasSubstr("needs a function with no parameters and no result"));
}

TEST_F(Mrmr16BackEnd, TheDriverRunsNoAssemblerOfTheHost)
{
    const ProcessResult result =
        runProcess(toolchain.command({"-c", scratch.write("p.c", "int x;"), "-o", scratch.path("p.o")}));
    EXPECT_FALSE(result.succeeded());
    EXPECT_THAT(result.errors.toStdString(), HasSubstr("mrmr16 has no assembler"));
}

} // namespace
} // namespace gimlet::test
