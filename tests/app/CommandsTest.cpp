#include "CommandsTest.h"

#include <QImage>
#include <QJsonArray>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

QJsonObject firstWith(const QJsonValue& array, const QString& field, const QString& start)
{
    for (const QJsonValue item : array.toArray()) {
        if (item[field].toString().startsWith(start))
            return item.toObject();
    }
    throw std::runtime_error("no " + field.toStdString() + " starts with " + start.toStdString());
}

} // namespace

TEST_F(Commands, FunctionsListsNamesPlacesAndOrigins)
{
    const QJsonObject f = json("functions f.c")["functions"][1].toObject();
    EXPECT_EQ(f["symbol"], "f");
    EXPECT_EQ(f["location"], (QJsonObject{{"file", "f.c"}, {"line", 3}, {"column", 5}}));
    EXPECT_TRUE(f["origin"].isNull());
    EXPECT_EQ(firstWith(json("functions '" + casePath("03-clones.c") + "' -- -O2 -fipa-cp-clone")["functions"],
                        "symbol", "mul.c")["origin"],
              "mul");
}

TEST_F(Commands, FunctionsFromHeadersAreListedAsSuch)
{
    std::ignore = scratch.write("v.cpp", "#include <algorithm>\nint big(int a, int b) { return std::max(a, b); }\n");
    EXPECT_THAT(gimlet("functions v.cpp").output.toStdString(),
                AllOf(StartsWith("big(int, int)"), HasSubstr("From headers (1)"), HasSubstr("std::max<int>")));
    EXPECT_EQ(json("passes v.cpp --function max")["function"], "_ZSt3maxIiERKT_S2_S2_");
}

TEST_F(Commands, AFunctionIsFoundByTheShortNameThatItIsListedWith)
{
    scratch.write("v.cpp", "#include <string>\nnamespace {\nint f(int x) { return x; }\n"
                           "int f(const std::string& s) { return s.size(); }\n}\n"
                           "int g(std::string& s) { return f(s) + f(1); }\n");
    EXPECT_THAT(gimlet("functions v.cpp").output.toStdString(),
                AllOf(StartsWith("f\n  f(int) "), HasSubstr("\n  f(std::string const&) ")));
    EXPECT_EQ(json("passes v.cpp --function 'f(int)'")["function"], "_ZN12_GLOBAL__N_11fEi");
    EXPECT_THAT(json("passes v.cpp --function 'f(std::string const&)'")["function"].toString().toStdString(),
                StartsWith("_ZN12_GLOBAL__N_11fERKNSt"));
}

TEST_F(Commands, PassesDefaultsToTheFirstFunctionAndFollowsALine)
{
    const QJsonObject first = json("passes f.c");
    EXPECT_EQ(first["function"], "first");
    EXPECT_EQ(first["passes"][0]["id"], "tree:original");
    EXPECT_EQ(firstWith(first["passes"], "id", "rtl:expand")["changed"], true);
    EXPECT_EQ(firstWith(first["passes"], "id", "tree:release_ssa")["changed"], false);
    EXPECT_EQ(json("passes f.c --line 5")["function"], "f");
    EXPECT_THAT(gimlet("passes f.c").output.toStdString(), HasSubstr("\n* rtl:expand "));
}

TEST_F(Commands, ShowGivesBlocksEdgesAndTheLog)
{
    const QJsonObject shown = json("show f.c --function f --pass optimized");
    EXPECT_EQ(shown["blocks"][0]["index"], 0);
    const QJsonValue test = shown["blocks"][1];
    EXPECT_THAT(test["statements"][0]["text"].toString().toStdString(), MatchesRegex(R"(if \(a_[0-9]+\(D\) > 0\))"));
    EXPECT_EQ(test["statements"][0]["location"]["line"], 4);
    EXPECT_EQ(test["successors"][0]["kinds"], QJsonArray{"true"});
    EXPECT_NEAR(test["successors"][0]["probability"].toDouble() + test["successors"][1]["probability"].toDouble(), 1,
                0.002);

    const QJsonObject expanded = json("show f.c --function f --pass rtl:expand");
    EXPECT_TRUE(expanded["log"].toString().contains("Generating RTL for gimple basic block"));
    EXPECT_THAT(QJsonDocument(expanded["blocks"].toArray()).toJson().toStdString(),
                AllOf(HasSubstr("(mult:SI"), Not(HasSubstr("f.c\\\":"))));
    EXPECT_THAT(gimlet("show f.c --function f --pass final-insns").output.toStdString(), HasSubstr("*mulsi3_1"));
}

TEST_F(Commands, AsmSaysWhereEachInstructionComesFrom)
{
    const QJsonValue instructions = json("asm f.c --function f -- -O0")["instructions"];
    const QJsonObject product = firstWith(instructions, "text", "imull");
    EXPECT_EQ(product["pattern"], "*mulsi3_1");
    EXPECT_EQ(product["evidence"], "exact");
    EXPECT_EQ(product["location"], (QJsonObject{{"file", "f.c"}, {"line", 5}, {"column", 12}}));
    EXPECT_TRUE(product["statements"][0]["text"].toString().contains(" * "));
    EXPECT_EQ(firstWith(instructions, "text", "pushq")["evidence"], "compiler");
    EXPECT_EQ(std::size_t(instructions.toArray().size()),
              plainInstructions(buildOf(scratch.path("f.c"), "-O0")).at("f").size());
}

TEST_F(Commands, AWrongCallSaysWhatWouldBeRight)
{
    std::ignore = scratch.write("o.cpp", "int over(int) { return 1; }\nint over(const char *) { return 2; }\n");
    expectFailure("passes o.cpp --function over", 2, "over(char const*)  _Z4overPKc");
    EXPECT_EQ(json("passes o.cpp --function 'over (const char *)'")["function"], "_Z4overPKc");
    expectFailure("passes f.c --function nope", 2, "The file has these:\n  first\n  f");
    expectFailure("show f.c --pass dse1", 2, "tree:dse1, rtl:dse1");
    expectFailure("show f.c", 2, "needs --pass");
    expectFailure("asm f.c --line 1", 2, "Line 1 is in no function");
    expectFailure("asm f.c -O2", 2, "Flags for GCC go after --");
    expectFailure("asm", 2, "needs a source file");
    expectFailure("bogus f.c", 2, "There is no command bogus");
    expectFailure("f.c", 2, "There is no display");
}

TEST_F(Commands, BadInputGetsItsReason)
{
    std::ignore = scratch.write("bad.c", "int f(void) { return 1 }\n");
    expectFailure("passes bad.c", 1, "bad.c:1:23: error: expected");
    expectFailure("passes missing.c", 1, "missing.c could not be read");
    expectFailure("passes f.c -- -fno-such-thing", 1, "unrecognized command-line option ‘-fno-such-thing’");
    expectFailure("passes f.c --compiler no-such-gcc", 1, "The compiler no-such-gcc was not found");
    expectFailure("passes f.c --compiler true", 1, "is not GCC");

    std::ignore = scratch.write("empty.c", "");
    EXPECT_EQ(json("functions empty.c")["functions"], QJsonArray());
    EXPECT_EQ(gimlet("passes empty.c").errors, "gimlet: empty.c is empty.\n");
}

TEST_F(Commands, ALateErrorFailsACommandUnlessItIsQuick)
{
    std::ignore = scratch.write(
        "late.c",
        "int a(int x) { return x; }\nvoid no(void) __attribute__((error(\"too late\")));\nvoid b(void) { no(); }\n");
    expectFailure("passes late.c --no-cache", 1, "too late");
    EXPECT_EQ(json("passes late.c --no-cache --quick")["function"], "a");
}

TEST_F(Commands, AfterACrashTheEarlierPassesAreStillPrinted)
{
    const ProcessResult result = gimlet("passes f.c -- -O2 -fdisable-rtl-shorten");
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.errors.toStdString(), HasSubstr("gimlet: GCC crashed"));
    EXPECT_THAT(result.output.toStdString(),
                AllOf(HasSubstr("tree:optimized"), HasSubstr("rtl:combine"), Not(HasSubstr("final-insns"))));
}

TEST_F(Commands, ScreenshotNeedsNoDisplayAndShowsWhatWasAskedFor)
{
    EXPECT_EQ(gimlet("--screenshot example.png").exitCode, 0);
    EXPECT_EQ(gimlet("f.c --function f --pass cfg --screenshot cfg.png").exitCode, 0);
    EXPECT_EQ(gimlet("f.c --function f --pass cfg --line 5 --screenshot line.png").exitCode, 0);
    EXPECT_EQ(QImage(scratch.path("example.png")).size(), QSize(1680, 980));
    EXPECT_NE(QImage(scratch.path("cfg.png")), QImage(scratch.path("line.png")));
    expectFailure("f.c --pass nope --screenshot x.png", 2, "No pass nope");
}

TEST_F(Commands, DiffAndTraceNameTheStatementsOnBothSides)
{
    std::ignore = scratch.write("d.c", "void f(int *p, int x) {\n  *p = 1;\n  *p = x;\n}\n");
    const QJsonArray changes = json("diff d.c --pass tree:dse1")["changes"].toArray();
    ASSERT_EQ(changes.size(), 1);
    EXPECT_EQ(changes[0]["kind"], "removed");
    EXPECT_EQ(changes[0]["before"]["location"]["line"], 2);
    EXPECT_TRUE(changes[0]["after"].isNull());
    EXPECT_EQ(json("diff d.c --pass release_ssa")["changes"], QJsonArray());
    EXPECT_EQ(json("diff d.c --pass ssa --against optimized")["changes"][0]["kind"], "created");
    EXPECT_EQ(json("diff d.c --pass tree:dse1 --with=-fno-tree-dse")["changes"][0]["kind"], "removed");
    EXPECT_THAT(gimlet("diff d.c --pass tree:dse1").output.toStdString(), ContainsRegex("\n- +\\*p_.* = 1;\n"));

    const QJsonArray events = json("trace d.c --line 2")["events"].toArray();
    EXPECT_EQ(events.first()["kind"], "created");
    EXPECT_EQ(events.last()["pass"], "tree:dse1");
    EXPECT_EQ(events.last()["before"], changes[0]["before"]);
    expectFailure("diff d.c", 2, "diff needs --pass");
    expectFailure("diff d.c --pass ssa --against nothing", 2, "No pass nothing");
    expectFailure("trace d.c", 2, "trace needs --line");
}

TEST_F(Commands, InlinedCodeSaysFromWhichCalls)
{
    std::ignore = scratch.write("i.c", "static int in(int x, int y) { return x / y; }\nstatic int out(int x) { return "
                                       "in(9, x); }\nint f(int a) {\n  return out(a);\n}\n");
    QJsonArray chains;
    for (const QJsonValue instruction : json("asm i.c --function f")["instructions"].toArray()) {
        if (instruction["text"].toString().startsWith("idiv"))
            chains = {instruction["inlined_at"], instruction["statements"][0]["inlined_at"]};
    }
    EXPECT_EQ(chains[0], chains[1]);
    EXPECT_EQ(chains[0][0]["line"], 2);
    EXPECT_EQ(chains[0][1]["line"], 4);
    const QJsonValue remark = json("remarks i.c --function f")["remarks"][0];
    EXPECT_EQ(remark["pass"], "tree:einline");
    EXPECT_EQ(remark["kind"], "optimized");
    EXPECT_EQ(remark["location"]["line"], 4);
}

TEST_F(Commands, CompareAndBisectNameAPassOrNone)
{
    EXPECT_TRUE(json("compare f.c --function f --with=-g")["first_difference"].isNull());
    EXPECT_EQ(json("compare f.c --function f --with=-fno-optimize-sibling-calls")["first_difference"], "tree:tailc");
    EXPECT_TRUE(json("compare f.c --function f --with '-O2' -- -O2 -fno-optimize-sibling-calls")["passes"]
                    .toArray()
                    .last()["differs"]
                    .toBool());
    expectFailure("compare f.c", 2, "needs --with");
    expectFailure("compare f.c --with=-fno-such", 1, "-fno-such");
    expectFailure("bisect f.c", 1, "could not be built");

    std::ignore = scratch.write("o.c", "__attribute__((noipa)) int f(int *a, float *b) { *a = 1; *b = 0; return *a; "
                                       "}\nint main(void) { int x; return f(&x, (float *)&x); }\n");
    const QJsonObject found = json("bisect o.c");
    EXPECT_EQ(found["pass"], "tree:fre1");
    EXPECT_EQ(found["function"], "f");
    EXPECT_TRUE(json("bisect o.c --test true")["pass"].isNull());
}

TEST_F(Commands, AProjectsFileGetsItsFlagsAndNothingOfItsIsRunOrWrittenUnasked)
{
    std::ignore = scratch.write("p/inc/n.h", "#define N 77\n");
    std::ignore = scratch.write("p/a.c", "#include <n.h>\nint main(void) { int unused; return N; }\n");
    QFile::setPermissions(scratch.write("p/wrap", "#!/bin/sh\ntouch ../../ran\nexec \"$@\"\n"),
                          QFile::ReadOwner | QFile::ExeOwner);
    const auto describe = [&](const QByteArray& flags) {
        std::ignore = scratch.write("p/build/compile_commands.json",
                                    R"([{"directory": ".", "file": "../a.c", "command": "cc -I../inc )" + flags +
                                        R"( -c ../a.c"}])");
    };
    const auto tree = [&] { return runProcess({"find", {scratch.path("p"), "-printf", "%p %s\n"}}).output; };
    describe("-O1 -Wall -Werror -flto -g -gsplit-dwarf --coverage -fstack-usage -save-temps -MD -MF a.d -aux-info a.i "
             "-o a.o");
    const QByteArray before = tree();
    EXPECT_THAT(gimlet("asm p/a.c").output.toStdString(), HasSubstr("$77"));
    EXPECT_EQ(json("stages p/a.c")["stages"][3]["name"], "link");
    EXPECT_EQ(tree(), before);

    describe("-wrapper ../wrap");
    expectFailure("asm p/a.c", 1, "-wrapper ../wrap\nGive --trust");
    expectFailure("p/a.c --screenshot x.png", 1, "Give --trust");
    EXPECT_FALSE(scratch.entries().contains("ran"));
    EXPECT_EQ(json("passes p/a.c --trust")["function"], "main");
    EXPECT_TRUE(scratch.entries().contains("ran"));
}

TEST_F(Commands, ToolchainsListsWhatCanBeChosen)
{
    const QJsonArray toolchains = json("toolchains")["toolchains"].toArray();
    EXPECT_EQ(toolchains[0]["name"], "gcc");
    EXPECT_EQ(toolchains[0]["bundled"], false);
    const auto cross = std::find_if(toolchains.begin(), toolchains.end(),
                                    [](const QJsonValue& one) { return one["target"] == "riscv64-linux-gnu"; });
    ASSERT_NE(cross, toolchains.end());
    EXPECT_EQ(cross->toObject()["host"], toolchains[0]["target"]);
    expectFailure("toolchains f.c", 2, "takes no file");
}
