#include "core/languages/FrontEndTest.h"
#include "core/languages/RandomProgram.h"

namespace gimlet::test {
namespace {

using testing::HasSubstr;

class TinyPrograms : public FrontEndTest {
protected:
    void expectOutput(const QByteArray& program, const QString& expected, const QByteArray& input = {})
    {
        for (const QString level : {"-O0", "-O2"})
            EXPECT_EQ(outputOf(program, level, input), expected) << level.toStdString() << '\n' << program.data();
    }
};

TEST_F(TinyPrograms, TheExamplesPrintWhatTheyShould)
{
    expectOutput(example("sort.tiny"), "7 9 11 20 22 33 35 44 46 48");
    expectOutput(example("sqrt.tiny"), "12.500000", "156.25");
    expectOutput(example("matrices.tiny"), "30 36 42 66 81 96 102 126 150", "3");
    expectOutput(example("records.tiny"), "1.500000 24.000000");
    expectOutput(example("primes.tiny"), "78498", "1000000");
}

TEST_F(TinyPrograms, AnEmptyFileIsAProgram)
{
    expectOutput("", "");
    EXPECT_EQ(outputOf("# only a comment, and no newline", "-g"), "");
}

TEST_F(TinyPrograms, OperatorsGroupAndRoundAsDocumented)
{
    expectOutput(
        R"(
        write 2 + 3 * 4; write 10 - 4 - 3; write -7 / 2; write -7 % 3; write 7 % -3; write 7 / 2.; write +.5; write 010;
        write -2147483647 - 1; write 16777217 + 0.0; write 0.1 + 0.2;
        if true or true and false then write "C"; else write "left to right"; end;
        if not 2 < 1 and 1 = 1 and 2 == 2.0 then write "not"; end
        var zero : int; read zero;
        if zero != 0 and 1 / zero > 0 or zero = 0 or 1 / zero > 0 then write "short"; end
        var nan : float; nan := 0.0 / zero;
        if not nan < 1 and not nan >= 1 then write "unordered"; end)",
        "14 3 -3 -1 1 3.500000 0.500000 10 -2147483648 16777216.000000 0.300000 left to right not short unordered",
        "0");
}

TEST_F(TinyPrograms, AStringIsWrittenAsItIs)
{
    expectOutput(R"(write "100%d \n # é"; write (""); write "'";)", R"(100%d \n # é  ')");
    outputOf(QByteArrayLiteral("write \"a\0b\";"), "");
    EXPECT_EQ(run(scratch.path("f"), "").output, QByteArrayLiteral("a\0b\n"));
}

TEST_F(TinyPrograms, ForEvaluatesItsLimitBeforeEveryRound)
{
    expectOutput(R"(
        var i : int; var n : int; n := 10;
        for i := 1 to n do n := n - 2; end write i;
        for i := 5 to 1 do write "never"; end write i;
        for i := 1 to 9 do write i; i := i * 3; end write i;
        for i := 1 to 2 do var i : int; i := 50; write i; end write i;
        for i := 1 to 3 do end while false do end if true then else end write i;)",
                 "5 5 1 4 13 50 50 3 4");
}

TEST_F(TinyPrograms, InnerNamesHideOuterOnesFromTheEndOfTheirDeclaration)
{
    expectOutput(R"(
        var n : int; n := 2; type t : int;
        if true then var n : int[n + 1]; n[2] := 7; write n[2]; type t : t[2]; var x : t; x[1] := 8; write x[1]; end
        write n;
        var printf : int; var main : float; printf := 1; main := 2.0; write printf + main;)",
                 "7 8 2 3.000000");
}

TEST_F(TinyPrograms, ArraysAndRecordsAreCopiedWhole)
{
    expectOutput(R"(
        type r : int[2]; var a : r[5]; var b : int(0:4)[1 + 1];
        a[4][1] := 41; b := a; a[4][1] := 0; write b[4][1];
        b[0] := b[4]; write (b)[0][1];
        var c : float(-3:-1); read c[-3]; c[-1] := c[-3]; write c[-1];
        type nothing : record end; var e : nothing[3]; var f : nothing; f := e[1];
        var s : record flag : bool; inner : record v : int(1:3); end; end; read s.inner.v[3]; s := s; write s.inner.v[3];)",
                 "41 41 2.500000 9", "2.5 9");
}

TEST_F(TinyPrograms, BoundsAreEvaluatedOnceWhereTheyAreWritten)
{
    expectOutput(R"(
        var n : int; read n;
        type row : record flags : bool[n]; values : float(-n:n); last : int; end;
        n := 100;
        var a : row[2]; var b : row; var i : int;
        for i := 0 to 2 do b.flags[i] := true; end
        for i := -3 to 3 do b.values[i] := i / 2.; end
        b.last := 9; a[1] := b; b.last := 1; a[0] := b;
        if a[1].flags[2] then write a[1].values[-3]; write a[1].values[3]; write a[1].last; write a[0].last; end)",
                 "-1.500000 1.500000 9 1", "3");
}

TEST_F(TinyPrograms, ArraysInALoopUseNoMoreMemoryWithEveryRound)
{
    // 80 GB in all. `b` starts small enough for its buffer, and outgrows it.
    const QByteArray program = R"(
        var n : int; var i : int; var sum : int; read n; sum := 0;
        for i := 1 to 20000 do
            var a : int[n + i];
            a[n + i - 1] := i; a[0] := 1;
            if i % 2 = 0 then var b : int[i]; b[i - 1] := a[n + i - 1]; sum := sum + b[i - 1] / i; end
        end
        write sum;)";
    for (const QString level : {"-O0", "-O2"}) {
        ASSERT_EQ(outputOf(program, level, "10"), "10000");
        EXPECT_EQ(run("prlimit", "--as=100000000 --stack=1000000 ./f", "1000000").output, "10000\n");
    }
}

TEST_F(TinyPrograms, ArraysLargerThanTheStackWork)
{
    expectOutput("var a : int[5000000]; var b : int[5000000]; read a[4999999]; b := a; write b[4999999];", "6", "6");
}

TEST_F(TinyPrograms, ANegativeSizeStopsTheProgramWithAMessage)
{
    ASSERT_EQ(outputOf("var n : int; read n;\nvar a : int[n]; read a[0]; write a[0];", "-O2", "1 5"), "5");
    const ProcessResult result = run(scratch.path("f"), "", "-1");
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.errors.toStdString(), HasSubstr("f.tiny:2:5: no memory for 'a'"));
}

TEST_F(TinyPrograms, RandomProgramsPrintWhatTheirCTranslationsPrint)
{
    const int count = std::max(8, qEnvironmentVariableIntValue("GIMLET_TEST_SEEDS"));
    for (int seed = 1; seed <= count; ++seed) {
        const RandomProgram program(seed, 150);
        scratch.write("f.c", program.c);
        ASSERT_EQ(run("gcc", "-w -ffp-contract=off f.c -o c").errors, "");
        const QString expected = run(scratch.path("c"), "", "3 3").output.replace('\n', ' ').trimmed();
        ASSERT_FALSE(expected.isEmpty());
        for (const QString level : {"-O0", "-O2"})
            ASSERT_EQ(outputOf(program.tiny, level + " -ffp-contract=off", "3 3"), expected) << "seed " << seed;
    }
}

} // namespace
} // namespace gimlet::test
