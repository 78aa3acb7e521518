#include "links/Links.h"
#include "listings/StageReport.h"
#include "support/Support.h"

#include <QDir>
#include <QStandardPaths>

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

constexpr const char* program = "#include <stdio.h>\n#define SQUARE(x) ((x) * (x))\nint main(int n, char **v) {\n  "
                                "printf(\"%d\\n\", SQUARE(n));\n  return EOF;\n}\n";

std::vector<std::string> linesOf(Stage stage, const Journey& journey)
{
    std::vector<std::string> texts;
    const Result<StageReport> report = reportOn(stage, journey.compilation(), journey.function().symbol, {});
    for (const StageLine& line : report->lines)
        texts.push_back(line.text.simplified().toStdString());
    return texts;
}

using EachCompiler = TestWithParam<const char*>;

} // namespace

TEST_P(EachCompiler, GivesItsOwnInstructionsLinkedAndThroughEveryStage)
{
    const Scratch scratch;
    const Build build = buildOf(scratch.write("p.c", program), "-O2", GetParam());
    const JourneyPtr journey = journeyOf(build);
    EXPECT_EQ(journey->compilation().advice, QString());
    EXPECT_EQ(instructionsOf(*journey), plainInstructions(build).at("main"));
    EXPECT_THAT(Links(journey).instructions(build.source->text().codeOfLine(4)), SizeIs(Ge(3)));

    EXPECT_THAT(
        linesOf(Stage::Preprocess, *journey),
        AllOf(Contains(HasSubstr("((n) * (n))")), Contains(EndsWith("/stdio.h")), Contains(StartsWith("return (-1)"))));
    EXPECT_THAT(linesOf(Stage::Assemble, *journey),
                AllOf(Contains("0000 25 64 0a 00 .string \"%d\\n\""), Contains(ContainsRegex(" R_.* printf"))));
    EXPECT_THAT(linesOf(Stage::Link, *journey),
                AllOf(Contains(ContainsRegex("^printf ← .*libc.so")), Contains(HasSubstr("<printf@plt>")),
                      Contains(EndsWith("crt1.o"))));
    EXPECT_THAT(scratch.entries(), ElementsAre("p.c"));
}

INSTANTIATE_TEST_SUITE_P(Installed, EachCompiler,
                         Values("gcc", "gcc-11", "aarch64-linux-gnu-gcc", "riscv64-linux-gnu-gcc"));

TEST(Stages, TheCommandsThatAreShownMakeTheProgram)
{
    const Scratch scratch;
    const Build build = buildOf(scratch.write("my p.c", program), "-O2 -DUNUSED='a b'");
    const auto commands = stageCommands(*findToolchain(build.compiler, cacheFolder(), {}), build.input, {});
    EXPECT_THAT(scratch.entries(), ElementsAre("my p.c"));
    for (const StageCommand& command : *commands) {
        Command run{command.words.front(),
                    command.words.mid(1),
                    scratch.path(),
                    {{"COLLECT_GCC", "gcc"}, {"COLLECT_GCC_OPTIONS", ""}}};
        EXPECT_EQ(runProcess(run).errors, QByteArray());
    }
    EXPECT_EQ(runProcess({scratch.path("my p"), {"a", "b"}}).output, "9\n");
}

TEST(Stages, WhatKeepsAFileFromLinkingIsExplained)
{
    const Scratch scratch;
    const std::vector<std::string> lines = linesOf(
        Stage::Link, *journeyOf(buildOf(scratch.write("p.cpp", "int g(int);\nint f() { return g(1); }\n"), "-O2")));
    EXPECT_THAT(lines, AllOf(Contains(HasSubstr("p.cpp has no function main")),
                             Contains(StartsWith("g(int) ← nothing supplies it")),
                             Not(Contains(HasSubstr("undefined reference")))));
}

TEST(Compilers, ABuildFolderRunsItsOwnCompilerProper)
{
    const Scratch scratch;
    const QString cc1 = QString::fromUtf8(runProcess({"gcc", {"-print-prog-name=cc1"}}).output).trimmed();
    const auto build = [&](const QByteArray& value) {
        QFile::setPermissions(
            scratch.write("gcc/cc1", "#!/bin/sh\nexec " + cc1.toUtf8() + " -DVALUE=" + value + " \"$@\"\n"),
            QFile::ReadOwner | QFile::ExeOwner);
        return journeyOf(
            buildOf(scratch.write("f.c", "int f(void) { return VALUE; }\n"), "-O2 -nostdinc", scratch.path()));
    };
    QDir().mkpath(scratch.path("gcc"));
    QFile::copy(QStandardPaths::findExecutable("gcc"), scratch.path("gcc/xgcc"));
    const JourneyPtr first = build("7");
    const JourneyPtr rebuilt = build("1234");
    EXPECT_THAT(instructionsOf(*first), Contains(HasSubstr("$7")));
    EXPECT_THAT(instructionsOf(*rebuilt), Contains(HasSubstr("$1234")));
    EXPECT_NE(first->compilation().toolchain->fingerprint, rebuilt->compilation().toolchain->fingerprint);
    EXPECT_THAT(findToolchain(scratch.path("gcc/.."), cacheFolder(), {})->displayName().toStdString(),
                EndsWith("build folder"));
    EXPECT_THAT(findToolchain("/usr/share", cacheFolder(), {}).failure().message.toStdString(), HasSubstr("no xgcc"));
}

TEST(Compilers, APassOfTheUsersPluginStandsWhereItRuns)
{
    const Scratch scratch;
    const QString source = scratch.write("mine.cpp", R"(#include "gcc-plugin.h"
#include "context.h"
#include "tree-pass.h"
int plugin_is_GPL_compatible;
struct Mine : gimple_opt_pass {
  Mine() : gimple_opt_pass({GIMPLE_PASS, "mine", OPTGROUP_NONE, TV_NONE, 0, 0, 0, 0, 0}, g) {}
};
int plugin_init(plugin_name_args* plugin, plugin_gcc_version*) {
  register_pass_info where{new Mine, "ssa", 1, PASS_POS_INSERT_AFTER};
  register_callback(plugin->base_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &where);
  return 0;
})");
    const QString headers = findToolchain("gcc", cacheFolder(), {})->pluginFolder + "/include";
    ASSERT_EQ(
        runProcess({"g++", {"-shared", "-fPIC", "-fno-rtti", "-I", headers, source, "-o", scratch.path("mine.so")}})
            .errors,
        QByteArray());
    const JourneyPtr journey =
        journeyOf(buildOf(scratch.write("f.c", "int f(int x) { return x; }\n"), "-O2 -fplugin=./mine.so", "gcc"));
    EXPECT_EQ(stepOf(*journey, "tree:mine"), stepOf(*journey, "ssa").next());
}
