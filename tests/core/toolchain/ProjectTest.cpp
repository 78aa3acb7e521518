#include "toolchain/Project.h"
#include "support/Support.h"

#include <QDir>

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

class Projects : public Test {
protected:
    /// `%` stands for the project's folder.
    [[nodiscard]] Result<std::optional<Project>> find(QByteArray entry,
                                                      const QString& database = "build/compile_commands.json") const
    {
        std::ignore = scratch.write(
            database, "\xEF\xBB\xBF[{\"directory\": \"/\", \"file\": \"a.c\", \"command\": \"cc a.c\"},\r\n" +
                          entry.replace("%", scratch.path().toUtf8()) + "]");
        return findProject(source);
    }

    Scratch scratch;
    QString source = scratch.write("my src/a.c", "int f(void) { return 1; }\n");
};

QStringList doubtfulIn(const QString& flags, const QString& folder = "/")
{
    return vetFlags(words(flags), folder).doubtful;
}

} // namespace

TEST_F(Projects, ACommandAsCMakeWritesIt)
{
    const Project project = **find(R"({"directory": "%/build", "file": "%/my src/a.c",
        "command": "ccache /usr/bin/cc -DNAME=\\\"x\\\" -I\"%/my src\" -O3 -flto=auto -Wall -Werror -MD -MT a.o -MF a.o.d -o a.o -c \"%/my src/a.c\""})");
    EXPECT_EQ(project.compiler, "gcc");
    EXPECT_EQ(project.folder, scratch.path("build"));
    EXPECT_EQ(project.path, source);
    EXPECT_EQ(project.flags.all,
              (QStringList{"-DNAME=\"x\"", "-I" + scratch.path("my src"), "-O3", "-flto=auto", "-Wall", "-fno-lto"}));
    EXPECT_EQ(project.needsConsent(), QStringList());
}

TEST_F(Projects, ArgumentsWithRelativeFoldersAsMesonAndBearWriteThem)
{
    const Project project = **find(R"({"directory": ".", "file": "../my src/a.c",
        "arguments": ["c++", "-include", "config.h", "-MQ", "a.o", "-c", "../my src/a.c"]})");
    EXPECT_EQ(project.compiler, "g++");
    EXPECT_EQ(project.path, "../my src/a.c");
    EXPECT_EQ(project.flags.all, words("-include config.h -xc++"));
}

TEST_F(Projects, WhatCannotBeUsedIsNamed)
{
    EXPECT_FALSE(*find(R"({"directory": "%", "file": "other/a.c", "command": "gcc other/a.c"})"));
    EXPECT_THAT(findProject(source, scratch.path("build")).failure().message.toStdString(),
                HasSubstr("has no entry for"));
    EXPECT_THAT(find("{oops}").failure().message.toStdString(),
                HasSubstr("compile_commands.json is not valid JSON, at line 2"));
    EXPECT_THAT(find(R"({"directory": "%/gone", "file": "%/my src/a.c", "command": "gcc a.c"})")
                    .failure()
                    .message.toStdString(),
                HasSubstr("gone, which does not exist"));
}

TEST_F(Projects, ACompilerOfTheProjectsOwnNeedsConsentWhateverItIsCalled)
{
    QFile::setPermissions(scratch.write("tools/gcc", "#!/bin/sh\n"), QFile::ReadOwner | QFile::ExeOwner);
    const Project project = **find(
        R"({"directory": "%", "file": "my src/a.c", "arguments": ["ccache", "tools/gcc", "-O1", "-B", "tools", "my src/a.c"]})");
    EXPECT_EQ(project.needsConsent(), (QStringList{scratch.path("tools/gcc"), "-B tools"}));
    EXPECT_EQ(project.withoutConsent().compiler, "gcc");
    EXPECT_EQ(project.withoutConsent().flags.all, words("-O1"));
}

TEST(Trust, OrdinaryFlagsNeedNoConsent)
{
    EXPECT_EQ(
        doubtfulIn(
            "-O2 -g -gdwarf-4 -std=gnu++20 -DA=1 -D B -U C -I inc -isystem /usr/x -include c.h -fPIC -fno-rtti "
            "-fvisibility=hidden "
            "-ffile-prefix-map=/a=. -fstack-protector-strong -fdiagnostics-color=always -march=native -pthread "
            "-pedantic -Wall -Wformat=2 "
            "-Wp,-D_FORTIFY_SOURCE=2,-UX -Wa,--noexecstack -Wl,-z,relro -Xassembler -mbig-obj --param "
            "ssp-buffer-size=4 -x c -pipe "
            "-o /etc/x -MF /etc/x -aux-info /etc/x -save-temps=obj -fdump-tree-all=/etc/x -Wp,-MD,/etc/x -J mods"),
        QStringList());
}

TEST(Trust, WhatCouldLoadRunOrWriteDoesHoweverItIsWrapped)
{
    for (const QString flag : {"-fplugin=./p.so",
                               "-wrapper ./w",
                               "-Btools",
                               "-B tools",
                               "-specs=s",
                               "--specs=s",
                               "--sysroot=x",
                               "-fmodules-ts",
                               "'-fmodule-mapper=|./m'",

                               "-Wp,-fplugin=p.so",
                               "-Wp,-DA,-MD,out",
                               "-Wp,-DA,@more",
                               "-Xpreprocessor -fplugin=p.so",
                               "-Wa,-al=out",
                               "-Xassembler --MD=out",
                               "-Wl,-plugin,p.so",
                               "-Xlinker -Map=out",
                               "-fuse-ld=./ld",
                               "-I@more",
                               "-D @absent",
                               "@absent",
                               "-iplugindir=x",
                               "-time=out",
                               "-xada",
                               "-Llibs",
                               "-fnew-flag=x",
                               "other.c"})
        EXPECT_EQ(doubtfulIn("-O2 " + flag), QStringList{flag});

    EXPECT_EQ(vetFlags({"-fcompare-debug=-fplugin=p"}, {}).all, QStringList());

    const Scratch scratch;
    std::ignore = scratch.write("outer", "-DA @inner @outer");
    std::ignore = scratch.write("inner", "-o out\n'-fplugin=p.so'");
    const VettedFlags vetted = vetFlags({"@outer"}, scratch.path());
    EXPECT_THAT(vetted.doubtful, AllOf(Contains("-fplugin=p.so"), Contains("@outer")));
    EXPECT_THAT(vetted.harmless, Each("-DA"));
}
