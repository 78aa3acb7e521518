#include "core/languages/FrontEndTest.h"
#include "languages/tiny/Outline.h"
#include "languages/tiny/Parser.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace gimlet::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const QString allDumps = " -dumpdir ./ -dumpbase u -fdump-noaddr -fdump-tree-all-lineno-blocks-details "
                         "-fdump-ipa-all-lineno-blocks-details -fdump-rtl-all-lineno-blocks-details "
                         "-fdump-final-insns=final -fdump-lang-all";

class Driver : public FrontEndTest {
protected:
    Driver() { scratch.write("f.tiny", example("matrices.tiny")); }

    std::string assembly(const QString& flags) { return gcctiny("-S f.tiny -o - " + flags).output.toStdString(); }
    std::string errors(const QString& arguments, int status)
    {
        const ProcessResult result = gcctiny(arguments);
        EXPECT_EQ(result.exitCode, status) << arguments.toStdString();
        return result.errors.toStdString();
    }
    QString dump(const QString& pattern) { return scratch.read(QDir(scratch.path()).entryList({pattern}).value(0)); }

    /// The files that a command makes, which are then removed.
    QStringList productsOf(const QString& compiler, const QString& arguments)
    {
        EXPECT_EQ(run(compiler, arguments).errors, "");
        QStringList names;
        for (QDirIterator files(scratch.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            if (!path.endsWith(".tiny") && !path.endsWith(".c") && QFile::remove(path))
                names << path.mid(scratch.path().size()).replace(".tiny", ".c");
        }
        names.sort();
        return names;
    }
};

TEST_F(Driver, NamesEveryFileAsGccDoes)
{
    QDir(scratch.path()).mkdir("d");
    for (const QString name : {"f", "d/g"}) {
        scratch.write(name + ".tiny", "");
        scratch.write(name + ".c", "int main(void) { return 0; }");
    }
    for (const QString arguments :
         {"-S f.X", "-c d/g.X", "f.X", "f.X -o f", "f.X -o d/program", "-c f.X -o d/x.o", "-S f.X d/g.X",
          "-c f.X d/g.X", "-S f.X -o /dev/null", "-S f.X -dumpdir d/", "-S f.X -o x.s -dumpdir d/ -dumpbase u",
          "f.X -dumpbase u", "-S f.X -dumpbase u.v -dumpbase-ext .v", "-S f.X -fdump-final-insns"}) {
        const QString flags = "-fdump-tree-gimple -fstack-usage " + arguments;
        EXPECT_EQ(productsOf(builtProgram("gcctiny"), QString(flags).replace(".X", ".tiny")),
                  productsOf("gcc", QString(flags).replace(".X", ".c")))
            << arguments.toStdString();
    }
    EXPECT_EQ(productsOf(builtProgram("gcctiny"), "-save-temps f.tiny -o f"), words("/f /f.o /f.s"));
    EXPECT_EQ(productsOf(builtProgram("gcctiny"), "-save-temps f.tiny"), words("/a-f.o /a-f.s /a.out"));
    EXPECT_EQ(productsOf(builtProgram("gcctiny"), "-save-temps -c f.tiny -o d/x.o"), words("/d/x.o /d/x.s"));
    EXPECT_EQ(productsOf(builtProgram("gcctiny"), "-fsyntax-only f.tiny"), QStringList());
}

TEST_F(Driver, DumpsChangeNothingInTheAssembly)
{
    for (const QString level : {"-O0", "-O2", "-O3 -g"}) {
        const std::string plain = assembly(level);
        EXPECT_THAT(plain, HasSubstr("\t.file\t\"f.tiny\""));
        EXPECT_THAT(plain, Not(HasSubstr("fake")));
        EXPECT_EQ(plain.find("\t.loc ") != std::string::npos, level.endsWith("-g"));
        EXPECT_EQ(assembly(level + allDumps), plain);
    }
    EXPECT_THAT(dump("final").toStdString(), HasSubstr("\"f.tiny\":"));
}

TEST_F(Driver, DebugInformationIsTheSameEveryTime)
{
    scratch.write("f.tiny", "write 1;");
    const std::string first = assembly("-g");
    EXPECT_THAT(first, HasSubstr(".string\t\"f.tiny\""));
    for (int again = 0; again < 8; ++again)
        EXPECT_EQ(assembly("-g"), first);
}

TEST_F(Driver, EveryGimpleStatementIsAtThePositionOfANode)
{
    for (const QString name : {"sort", "sqrt", "matrices", "records", "primes"}) {
        const QByteArray text = example(name + ".tiny");
        scratch.write("f.tiny", text);
        assembly(allDumps);
        const auto spell = [&](qsizetype offset) {
            const QByteArray before = text.left(offset);
            return QString("%1:%2").arg(before.count('\n') + 1).arg(offset - before.lastIndexOf('\n'));
        };
        const tiny::Node program = tiny::parse(text.data()).program;
        QSet<QString> positions{spell(qsizetype(program.origin.range.end))};
        for (const tiny::OutlineItem& item : tiny::outlineOf(program)) {
            if (item.label != "program" && item.label != "block")
                positions << spell(qsizetype(item.position));
        }
        int count = 0;
        for (const auto& match : QRegularExpression(R"( \[f\.tiny:(\d+:\d+)\])").globalMatch(dump("u.*t.gimple"))) {
            EXPECT_TRUE(positions.contains(match.captured(1))) << name.toStdString() << match.captured().toStdString();
            ++count;
        }
        EXPECT_GT(count, 15);
    }
}

TEST_F(Driver, DumpsTheStepsOfTheFrontEnd)
{
    scratch.write("f.tiny", "var n : int; # count\nif n > 1 then write n * 2; end\n");
    assembly("-fdump-lang-all -fdump-tree-gimple-lineno");
    EXPECT_THAT(dump("f.tiny.001l.tokens").toStdString(),
                HasSubstr("[1:12-1:13] symbol ;\n[1:14-1:21] comment # count\n[2:1-2:3] keyword if\n"));
    EXPECT_THAT(dump("f.tiny.002l.syntax").toStdString(),
                HasSubstr("[2:1-2:31]   if\n[2:4-2:9]     binary >\n[2:4-2:5]       name n\n"));
    EXPECT_EQ(dump("f.tiny.003l.jit"), R"([1:1-2:31] int main ()
[1:1-1:13]   int n;
[]   entry:
[2:4-2:9]     if (n > (int)1) goto then1; else goto endif2;
[]   then1:
[2:15-2:27]     (void)printf ("%d\n", (n * (int)2));
[2:15-2:27]     goto endif2;
[]   endif2:
[]     return (int)0;
)");
    EXPECT_THAT(dump("*.gimple").toStdString(), HasSubstr("[f.tiny:2:6] if (n > 1)"));
}

TEST_F(Driver, LineEndsAndAByteOrderMarkChangeNothing)
{
    const auto results = [&](const QByteArray& text) {
        scratch.write("f.tiny", text);
        const std::string code = assembly("-g" + allDumps);
        return QStringList{code.c_str(), dump("*.tokens"), dump("*.syntax"), dump("*.jit"), errorsOf(text + "\nwrite")};
    };
    QByteArray text = "write 1; " + example("sqrt.tiny").trimmed();
    const QStringList clean = results(text);
    EXPECT_EQ(results("\xEF\xBB\xBF" + text.replace("\n", "\r\n")), clean);
    EXPECT_EQ(results(text.replace("\r\n", "\r")), clean);
}

TEST_F(Driver, ReadsTheEditorsTextThroughTheOverlay)
{
    const Scratch editor;
    environment = {{"LD_LIBRARY_PATH", helperFolder()},
                   {"LD_PRELOAD", "libgimlet-overlay.so"},
                   {"GIMLET_OVERLAY_NAME", "f.tiny"},
                   {"GIMLET_OVERLAY_DUMPS", "./u."},
                   {"GIMLET_OVERLAY_TEXT", editor.write("buffer", "write \"unsaved\";")}};
    EXPECT_THAT(assembly(allDumps), HasSubstr("unsaved"));
    EXPECT_THAT(dump("*t.optimized").toStdString(), HasSubstr("[f.tiny:1:1] puts (\"unsaved\");"));
}

TEST_F(Driver, PassesFlagsOnToGcc)
{
    EXPECT_THAT(assembly("-fverbose-asm"), ContainsRegex("options passed:[^\n]* -fPIE"));
    EXPECT_THAT(assembly("-fverbose-asm"), Not(HasSubstr("-fPIC")));
    EXPECT_THAT(assembly("-fverbose-asm -Os --param max-unroll-times=3"), HasSubstr("--param=max-unroll-times=3"));
    EXPECT_THAT(errors("-O2 -S f.tiny -fdisable-tree-pre", 0), HasSubstr("gcctiny: note: disable pass tree-pre"));
    EXPECT_THAT(errors("-O3 -S f.tiny -fopt-info-vec", 0), ContainsRegex("f.tiny:[0-9:]+ optimized: loop vectorized"));
    EXPECT_EQ(outputOf(example("primes.tiny"), "-O2 -march=native -fno-pie -no-pie -lm -DX"), "25");
#ifdef __x86_64__
    EXPECT_THAT(assembly("-masm=intel"), HasSubstr(".intel_syntax"));
    EXPECT_THAT(assembly("-fverbose-asm -march=haswell"), HasSubstr("-mtune=haswell"));
    scratch.write("f.tiny", "var i : int; var x : float; read x; write i;\nwrite x + 1;");
    EXPECT_THAT(errors("-S f.tiny -Wall -mgeneral-regs-only", 1), ContainsRegex("f.tiny:2:[0-9]+: error: SSE"));
#endif
}

TEST_F(Driver, AWarningIsNoErrorUnlessAskedFor)
{
    scratch.write("f.tiny", "var x : int;\nwrite x;");
    EXPECT_EQ(errors("-S f.tiny -o /dev/null", 0), "");
    EXPECT_THAT(errors("-Wall -Werror -S f.tiny", 1), HasSubstr("f.tiny:2:1: error: 'x' is used uninitialized"));
    EXPECT_EQ(scratch.entries(), QStringList{"f.tiny"});
    EXPECT_EQ(
        errors("-Wall -fdiagnostics-plain-output f.tiny", 0),
        "f.tiny:2:1: warning: 'x' is used uninitialized [-Wuninitialized]\nf.tiny:1:5: note: 'x' was declared here\n");
    EXPECT_TRUE(run(scratch.path("a.out"), "").succeeded());
}

TEST_F(Driver, RefusesBadCommandsAndLosesNothing)
{
    for (const auto& [arguments, message] : std::vector<std::pair<QString, std::string>>{
             {"", "no input files"},
             {"g.tiny", "g.tiny: No such file"},
             {"-x tiny .", "Is a directory"},
             {"f.tiny -o", "missing argument to '-o'"},
             {"f.tiny -o ./f.tiny", "the same as output file"},
             {"-S f.tiny -o no/f.s", "cannot write no/f.s"},
             {"-S f.tiny -o /dev/full", "No space left"},
             {"-S f.tiny -fbogus", "unrecognized command-line option '-fbogus'"},
             {"-S f.tiny -bye", "'-bye'"},
             {"-E f.tiny", "tiny has none"},
             {"-flto f.tiny", "does not work with libgccjit"},
             {"-c f.tiny f.tiny -o f.o", "multiple files"},
             {"f.tiny -lmissing", "-lmissing"}})
        EXPECT_THAT(errors(arguments, 1), HasSubstr(message));
    EXPECT_EQ(scratch.entries(), QStringList{"f.tiny"});
    EXPECT_EQ(scratch.read("f.tiny"), example("matrices.tiny"));
}

TEST_F(Driver, ACrashOfGccIsAnInternalError)
{
    // The kernel kills the process that writes past this limit, and only the assembly is that long.
    const ProcessResult result = run("prlimit", "--fsize=500 --core=0 " + builtProgram("gcctiny") + " -S f.tiny");
    EXPECT_EQ(result.exitCode, 4);
    EXPECT_THAT(result.errors.toStdString(), HasSubstr("gcctiny: internal compiler error:"));
}

TEST_F(Driver, AnswersWhatGimletAsksOfACompiler)
{
    for (const QString question : {"-dumpfullversion", "-dumpmachine", "-print-prog-name=objdump"})
        EXPECT_EQ(gcctiny(question).output, run("gcc", question).output);
    EXPECT_THAT(gcctiny("--help").output.toStdString(), HasSubstr("Usage: gcctiny"));
    const Result<Toolchain> toolchain = findToolchain(builtProgram("gcctiny"), scratch.path("cache"), {});
    ASSERT_TRUE(toolchain);
    EXPECT_EQ(toolchain->target.toUtf8() + '\n', gcctiny("-dumpmachine").output);
    EXPECT_TRUE(gcctiny("--version").output.endsWith(toolchain->version.toUtf8() + '\n'));
}

TEST_F(Driver, TheCommandsThatItShowsMakeTheProgram)
{
    const QString shown = errors("-### -O2 -save-temps f.tiny -o f", 0).c_str();
    EXPECT_EQ(scratch.entries(), QStringList{"f.tiny"});
    const QStringList commands = shown.split('\n').filter(QRegularExpression("^ "));
    ASSERT_EQ(commands.size(), 3);
    EXPECT_THAT(commands[2].toStdString(), HasSubstr("collect2"));
    for (const QString& command : commands.mid(0, 2)) {
        const QStringList parts = words(command);
        EXPECT_TRUE(run(parts[0], parts.mid(1).join(' ')).succeeded());
    }
    errors("f.o -o f", 0);
    EXPECT_EQ(run(scratch.path("f"), "").output, "7\n10\n15\n22\n");
    EXPECT_THAT(errors("-v -c -xassembler f.s", 0), HasSubstr("\n as "));
}

TEST_F(Driver, PrefersTheGccBesideIt)
{
    QFile::copy(builtProgram("gcctiny"), scratch.path("gcctiny"));
    QFile::setPermissions(scratch.write("gcc", "#!/bin/sh\necho beside\n"), QFile::ReadOwner | QFile::ExeOwner);
    EXPECT_EQ(run(scratch.path("gcctiny"), "f.tiny").output, "beside\n");
}

TEST_F(Driver, GhelloGreetsWhateverTheFileHolds)
{
    for (const QByteArray& text : {QByteArray(), example("greeting.hello"), "\xFF\xFE" + QByteArray(2 << 20, '\n')}) {
        scratch.write("test.hello", text);
        ASSERT_EQ(run(builtProgram("ghello"), "test.hello -o hello").errors, "");
        EXPECT_EQ(run(scratch.path("hello"), "").output, "HelloWorld\n");
    }
    ASSERT_EQ(run(builtProgram("ghello"), "-bye -O2 -fdump-lang-all test.hello -o test").errors, "");
    EXPECT_EQ(run(scratch.path("test"), "").output, "GoodBye\n");
    EXPECT_EQ(scratch.entries().filter(".00"), QStringList{"test.hello.003l.jit"});
    EXPECT_EQ(run(builtProgram("ghello"), "missing.hello").exitCode, 1);
}

} // namespace
} // namespace gimlet::test
