// What can go wrong around a command: its compiler, its cache, its disk, and its own death.

#include "CommandsTest.h"

#include "process/Child.h"
#include "process/Files.h"

#include <QDirIterator>

#include <csignal>
#include <future>
#include <sys/stat.h>

using namespace testing;

namespace gimlet::test {
namespace {

class Faults : public Commands {
protected:
    /// GCC, but a compile does `what` first.
    void makeCompiler(const QByteArray& what) const
    {
        scratch.script("cc", "case \"$*\" in *f.c*) " + what + " ;; esac\nexec gcc \"$@\"");
    }
};

TEST_F(Faults, AnEndlessFileIsNotIncluded)
{
    ASSERT_EQ(::mkfifo(qPrintable(scratch.path("pipe")), S_IRWXU), 0);
    for (const QByteArray name : {"/dev/zero", "pipe"}) {
        scratch.write("endless.c", "#include \"" + name + "\"\nint f(void) { return 1; }\n");
        expectFailure("asm endless.c", 1, name.toStdString() + " is a device or a pipe, which may never end");
    }
    scratch.write("empty.c", "#include \"/dev/null\"\nint f(void) { return 1; }\n");
    EXPECT_TRUE(gimlet("asm empty.c").succeeded());
}

TEST_F(Faults, DumpsThatTheDiskCutShortAreNeverShown)
{
    makeCompiler("trap '' XFSZ; ulimit -f 6");
    expectFailure("passes f.c --function f --compiler ./cc", 1, "the dumps could not be written; is the disk full?");
}

TEST_F(Faults, AnAnswerThatCannotBeWrittenIsAFailureButAReaderMayLeave)
{
    scratch.write("p.c", "#include <stdio.h>\nint main(void) { return puts(\"hi\") < 0; }\n");
    const auto inShell = [this](const QString& script, const QString& arguments) {
        Command command = commandFor(arguments);
        command.arguments = QStringList{"-c", script, std::exchange(command.program, "bash")} + command.arguments;
        return runProcess(command);
    };
    for (const char* arguments : {"--help", "asm f.c", "passes f.c --json", "run p.c", "toolchains"}) {
        const ProcessResult result = inShell(R"("$0" "$@" >/dev/full)", arguments);
        EXPECT_EQ(result.exitCode, 1) << arguments;
        EXPECT_EQ(result.errors.count("The output could not be written: No space left on device."), 1) << arguments;
    }
    const ProcessResult unread = inShell(R"(exec > >(:); wait $!; "$0" "$@")", "asm f.c");
    EXPECT_TRUE(unread.succeeded());
    EXPECT_EQ(unread.errors.toStdString(), "");
}

TEST_F(Faults, TheProgramInheritsNoneOfGimletsSignalSettings)
{
    scratch.write("p.c", R"(#include <signal.h>
#include <stdio.h>
int main(void) {
  sigset_t blocked;
  sigprocmask(SIG_BLOCK, 0, &blocked);
  printf("%d %d %d", sigismember(&blocked, SIGTERM), signal(SIGPIPE, SIG_DFL) == SIG_IGN,
         signal(SIGXFSZ, SIG_DFL) == SIG_IGN);
})");
    EXPECT_EQ(gimlet("run p.c").output.toStdString(), "0 0 0");
}

TEST_F(Faults, AMacroExplosionUnderACapOnMemorySaysSo)
{
    QByteArray source = "#define A0 1 +\n";
    for (int level = 1; level < 40; ++level)
        source += QString("#define A%1 A%2 A%2\n").arg(level).arg(level - 1).toLatin1();
    scratch.write("f.c", source + "#define ID(x) x\nint f(void) { return ID(A39) 1; }\n");
    makeCompiler("ulimit -v 300000");
    expectFailure("asm f.c --compiler ./cc", 1, "GCC ran out of memory. A macro or a template may be expanding");
}

TEST_F(Faults, AKilledGimletLeavesNoProcessAndTheNextSweepsItsFolders)
{
    makeCompiler("sleep 200 & echo $! > new; mv new pid; wait");
    const std::unique_ptr<Child> victim = std::move(*Child::start(commandFor("asm f.c --compiler ./cc --quick"), {}));
    ASSERT_TRUE(eventually([&] { return QFile::exists(scratch.path("pid")); }));
    EXPECT_TRUE(gimlet("toolchains").succeeded());
    EXPECT_THAT(temporary.entries(), SizeIs(1));

    victim->signal(SIGKILL);
    EXPECT_TRUE(eventually([&] { return victim->exit() && !isAlive(scratch.read("pid").trimmed().toInt()); }));
    EXPECT_THAT(temporary.entries(), SizeIs(1));
    EXPECT_TRUE(gimlet("asm f.c").succeeded());
}

TEST_F(Faults, TwoGimletsFillOneCacheAndADamagedOneIsMadeAgain)
{
    const Scratch cache;
    cacheHome = cache.path();
    scratch.write("a.cpp", "#include <cstddef>\nstd::size_t f(std::size_t n) { return n * 9; }\n");
    auto other = std::async(std::launch::async, [&] { return gimlet("asm a.cpp"); });
    const ProcessResult first = gimlet("asm a.cpp");
    const auto expectSame = [&](const ProcessResult& result) {
        EXPECT_EQ(result.output, first.output);
        EXPECT_EQ(result.errors.toStdString(), "");
    };
    EXPECT_THAT(first.output.toStdString(), HasSubstr("rdi"));
    expectSame(first);
    expectSame(other.get());

    QStringList damaged;
    for (QDirIterator files(cache.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        if (!file.fileName().endsWith(".seal") && file.open(QIODevice::ReadWrite) &&
            file.write("\x7f"
                       "damage") > 0)
            damaged << files.fileName();
    }
    EXPECT_THAT(damaged, IsSupersetOf({"gimlet.so", "prefix.h", "prefix.h.gch", "dependencies"}));
    expectSame(gimlet("asm a.cpp"));
    expectSame(gimlet("asm a.cpp"));
}

TEST_F(Faults, APictureIsNotGivenOutWithoutItsGraphOrItsBaseline)
{
    expectFailure("f.c --against nowhere --screenshot a.png", 2, "nowhere");

    // Gimlet finds its helpers beside itself.
    Command command = commandFor("f.c --screenshot b.png");
    scratch.script("lib/gimlet/gimlet-layout", "kill -SEGV $$");
    QFile::link(helperFolder() + "/libgimlet-overlay.so", scratch.path("lib/gimlet/libgimlet-overlay.so"));
    QDir(scratch.path()).mkdir("bin");
    ASSERT_TRUE(QFile::copy(std::exchange(command.program, scratch.path("bin/gimlet")), scratch.path("bin/gimlet")));
    cacheHome = scratch.path("cache");
    command.environment["XDG_CACHE_HOME"] = cacheHome;
    const ProcessResult result = runProcess(command);
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.errors.toStdString(), HasSubstr("could not be laid out: gimlet-layout crashed or was killed."));
}

TEST(CompilerLimits, EachStopsTheCompileWithItsOwnSentence)
{
    const Scratch scratch;
    const auto failureWith = [&](const QString& path, const QString& flags, const Limits& limits,
                                 const QString& compiler = "gcc") {
        Build build = buildOf(path, flags, compiler);
        build.input.limits = limits;
        CaptureRequest everything;
        everything.wanted.everything = true;
        const CompilationPtr run = compile(build, everything, cacheFolder(), {});
        EXPECT_FALSE(run->hasDumps() || run->workFolder);
        return run->failure.toStdString();
    };
    const QString templates = scratch.write(
        "t.cpp", "template <int N, long K> struct T { enum { v = T<N - 1, 2 * K>::v + T<N - 1, 2 * K + 1>::v }; };\n"
                 "template <long K> struct T<0, K> { enum { v = 1 }; };\nint f() { return T<40, 1>::v; }\n");
    EXPECT_THAT(failureWith(templates, "", {.memoryBytes = 100 << 20}),
                StartsWith("gcc was stopped because it took more than 100 MB of memory. A macro or a template"));
    EXPECT_EQ(failureWith(templates, "", {std::chrono::milliseconds(200)}),
              "gcc was stopped after 0.2 s without finishing.");
    EXPECT_EQ(
        failureWith("/usr/include/stb/stb_image.h", "-O2 -xc -DSTB_IMAGE_IMPLEMENTATION", {.writtenBytes = 2 << 20}),
        "gcc was stopped after writing more than 2 MB.");
    const QString hanging = scratch.script("cc", "case \"$*\" in *t.cpp*) sleep 200 ;; esac\nexec gcc \"$@\"");
    EXPECT_EQ(failureWith(templates, "", {.idleTime = std::chrono::milliseconds(300)}, hanging),
              "cc was stopped because it had done nothing for 0.3 s.");
}

} // namespace
} // namespace gimlet::test
