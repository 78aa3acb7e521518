#include "Sharing.h"
#include "WindowTest.h"
#include "sharing/SavedExploration.h"

#include <QXmlStreamReader>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

class Exports : public Test {
protected:
    void SetUp() override { std::ignore = scratch.write("sum.c", loopSource); }

    QByteArray exported(const QString& output, const QString& arguments) const
    {
        const ProcessResult result = runGimlet(scratch, "export -o " + output + " " + arguments);
        EXPECT_EQ(outputOf(result) + result.errors.toStdString(), "");
        return scratch.read(output);
    }

    void expectRefusal(const QString& arguments, int status, const std::string& reason) const
    {
        const QStringList before = scratch.entries();
        const ProcessResult result = runGimlet(scratch, arguments);
        EXPECT_EQ(result.exitCode, status) << arguments.toStdString();
        EXPECT_THAT(result.errors.toStdString(), HasSubstr(reason));
        EXPECT_EQ(scratch.entries(), before);
    }

    /// The pieces of text, joined. It must be XML.
    static std::string textOfSvg(const QByteArray& svg)
    {
        QXmlStreamReader reader(svg);
        QString text;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
                text += reader.readElementText();
        }
        EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
        return text.replace(QChar::Nbsp, u' ').toStdString();
    }

    static std::string textOfDot(const QByteArray& dot)
    {
        const ProcessResult drawn = runProcess({"dot", {"-Tsvg"}, {}, {}, dot});
        EXPECT_EQ(drawn.errors.toStdString(), "");
        return textOfSvg(QByteArray::fromStdString(outputOf(drawn)));
    }

    static std::string textOfPdf(const QByteArray& pdf)
    {
        return outputOf(runProcess({"pdftotext", words("-layout - -"), {}, {}, pdf}));
    }

    Scratch scratch;
};

} // namespace

TEST_F(Exports, AGraphComesInEachFormat)
{
    const auto isTheLoop = AllOf(HasSubstr("tree:ssa"), HasSubstr("= PHI <"), HasSubstr("* 3;"), HasSubstr("false"));
    EXPECT_THAT(textOfSvg(exported("g.svg", "sum.c --pass ssa")), isTheLoop);
    EXPECT_THAT(textOfPdf(exported("g.pdf", "sum.c --pass ssa")), isTheLoop);
    const QByteArray dot = exported("g.dot", "sum.c --pass ssa");
    EXPECT_THAT(textOfDot(dot), isTheLoop);
    EXPECT_EQ(dot.count(" -> "), 6);
    EXPECT_EQ(dot.count("subgraph cluster"), 1);

    const QImage image = QImage::fromData(exported("g.PNG", "sum.c --pass ssa --line 4 --dark"), "PNG");
    const Theme& theme = Theme::of(paletteFor(Appearance::Dark));
    QSet<QRgb> colours;
    for (int y = 0; y < image.height(); y += 2) {
        for (int x = 0; x < image.width(); x += 2)
            colours << image.pixel(x, y);
    }
    for (const QColor& colour : {theme.paper, theme.linked, theme.text, theme.good})
        EXPECT_TRUE(colours.contains(colour.rgb())) << colour.name().toStdString();
}

TEST_F(Exports, EachPaneCanBeChosen)
{
    for (const auto& [arguments, text] : {std::pair("--pane assembly", "addl"),
                                          {"--pane rtl", "simple_return"},
                                          {"--pane rtl --form graph", "jumps"},
                                          {"--pass combine --form full", "(set (reg"},
                                          {"--pass ivopts --form text --changes", "against"},
                                          {"--pane log --pass ivopts", "Candidate"},
                                          {"--pane history --line 4", "expand"},
                                          {"--pane remarks -- -O3", "loop vectorized"}})
        EXPECT_THAT(textOfSvg(exported("p.svg", QString("sum.c ") + arguments)), HasSubstr(text));
}

TEST_F(Exports, SourceTextStaysText)
{
    std::ignore = scratch.write("t.c", trickySource);
    EXPECT_THAT(textOfSvg(exported("s.svg", "t.c --pane source")), HasSubstr(trickyLine));
    EXPECT_THAT(textOfDot(exported("s.dot", "t.c --pane source")), HasSubstr(trickyLine));
    EXPECT_THAT(textOfPdf(exported("s.pdf", "t.c --pane source")), HasSubstr(R"(\n\N\l {x|<p>} é)"));
    const auto hasCallAndFlag = AllOf(HasSubstr(R"(("</script><img src=x>\\ \"{a|b}&lt;"))"), HasSubstr(R"(X="<\N&)"));
    EXPECT_THAT(textOfSvg(exported("g.svg", R"(t.c -- -O2 '-DX="<\N&"')")), hasCallAndFlag);
    EXPECT_THAT(textOfDot(exported("g.dot", R"(t.c -- -O2 '-DX="<\N&"')")), hasCallAndFlag);
}

TEST_F(Exports, APictureIsWholeOrRefused)
{
    QByteArray source = "void g(const char *, int);\nvoid f(int *a) {\n";
    for (int line = 0; line < 160; ++line)
        source += "  if (a[" + QByteArray::number(line) + "]) g(0, " + QByteArray::number(line) + ");\n";
    std::ignore = scratch.write("big.c", source + "  g(\"" + QByteArray(100, 'w') + "end\", 0);\n}\n");
    EXPECT_THAT(
        textOfSvg(exported("g.svg", "big.c --pass cfg -- -O0")),
        AllOf(HasSubstr("g (0B, 0);"), HasSubstr("g (0B, 159);"), HasSubstr("wend\", 0);"), Not(HasSubstr("…"))));
    expectRefusal("export big.c -o g.pdf --pass cfg -- -O0", 2, "A PDF can have 200 on a side");

    std::ignore = scratch.write("long.c", loopSource + QByteArray(3000, '\n') + "// last");
    expectRefusal("export long.c -o s.png --pane source", 2, "A PNG can have 32000 on a side");
    EXPECT_THAT(textOfPdf(exported("s.pdf", "long.c --pane source")), ContainsRegex("3007 +// last"));
    std::ignore = scratch.write("long.c", loopSource + QByteArray(30'000, '\n') + "//" + QByteArray(20'000, '&'));
    expectRefusal("export long.c -o s.svg --pane source", 2, "30007 rows");
    outputOf(runProcess({"nop", {}, {}, {}, exported("s.dot", "long.c --pane source")}));
}

TEST_F(Exports, AWrongCallWritesNothing)
{
    expectRefusal("export sum.c", 2, "export needs -o");
    expectRefusal("export sum.c -o x.jpg", 2, ".svg, .png");
    expectRefusal("asm sum.c -o x.svg", 2, "goes with export");
    expectRefusal("export sum.c -o x.svg --pane nope", 2, "source, gimple");
    expectRefusal("export sum.c -o x.html --pane rtl", 2, "goes with a picture");
    expectRefusal("export sum.c -o x.svg --pass nope", 2, "No pass nope");
    expectRefusal("export sum.c -o x.svg --pass gimple --form graph", 2, "no graph at tree:gimple");
    expectRefusal("export sum.c -o nowhere/x.svg", 2, "could not be saved");
}

TEST_F(Exports, NoInputIsOverwritten)
{
    QFile::link("sum.c", scratch.path("link.svg"));
    expectRefusal("export sum.c -o link.svg", 2, "is what the export is made from");
    std::ignore = scratch.write("table.dot", "7\n");
    std::ignore = scratch.write("u.c", "int f(void) { return\n#include \"table.dot\"\n; }\n");
    expectRefusal("export u.c -o ./table.dot", 2, "is what the export is made from");
    const QByteArray saved = exported("s.gimlet", "sum.c");
    expectRefusal("export s.gimlet -o s.gimlet --pass ssa", 2, "is what the export is made from");
    EXPECT_EQ(scratch.read("sum.c") + scratch.read("table.dot") + scratch.read("s.gimlet"),
              loopSource + ("7\n" + saved));
}

TEST_F(Exports, AnExplorationTakesItsHeadersAndNotItsAuthorsHome)
{
    const QString home = scratch.path("home");
    std::ignore = scratch.write("home/p/src/it's near.h", "#include \"../up.h\"\n");
    std::ignore = scratch.write("home/p/up.h", "#define UP 20\n");
    std::ignore = scratch.write("home/lib/deep/lib.h", "#define LIB 300\n");
    std::ignore = scratch.write("home/p/unused.h", "secret");
    std::ignore = scratch.write("outside/out.h", "#define OUT 4000\n");
    std::ignore =
        scratch.write("home/p/src/a.c", "#include <stdio.h>\n#include \"it's near.h\"\n#include <deep/lib.h>\n#include "
                                        "<out.h>\nint f(void) { puts(__FILE__); return UP + LIB + OUT; }\n");
    const QString flags =
        " -- -O2 -isystem " + home + "/lib -I../../outside -DDATA=" + home + "/data -I" + home + "/none";
    outputOf(runGimlet(scratch, "export src/a.c -o ../../near.gimlet" + flags, "home/p"));
    outputOf(runGimlet(scratch, "export " + home + "/p/src/a.c -o ../../far.gimlet" + flags, "home/p"));
    outputOf(runGimlet(scratch, "export src/a.c -o ../../page.html" + flags, "home/p"));
    QDir(home).removeRecursively();
    QDir(scratch.path("outside")).removeRecursively();

    for (const QString name : {"near.gimlet", "far.gimlet", "page.html"})
        EXPECT_THAT(scratch.read(name).toStdString(),
                    Not(AnyOf(HasSubstr(home.mid(1).toStdString()), HasSubstr("secret"))));
    EXPECT_THAT(readExploration(scratch.path("near.gimlet"))->build.headers, SizeIs(4));
    EXPECT_THAT(outputOf(runGimlet(scratch, "show near.gimlet")), AllOf(HasSubstr("4320"), HasSubstr("(\"src/a.c\")")));
    EXPECT_THAT(outputOf(runGimlet(scratch, "show far.gimlet")), AllOf(HasSubstr("4320"), HasSubstr("(\"a.c\")")));
    EXPECT_EQ(exported("again.gimlet", "near.gimlet"), scratch.read("near.gimlet"));
}

TEST_F(Exports, AnExplorationIsTheInputOfEveryCommand)
{
    std::ignore = scratch.write("p.c", QByteArray("int main(void) { return 0; }\n") + loopSource);
    exported("p.gimlet", "p.c --line 5 --pass ivopts -- -O1");
    const QString same = " p.c --function sum ";
    for (const auto& [command, given] : {std::pair<QString, QString>("functions", ""),
                                         {"passes", ""},
                                         {"show", "--pass ivopts"},
                                         {"diff", "--pass ivopts"},
                                         {"asm --json", ""},
                                         {"trace", "--line 5"},
                                         {"remarks", ""},
                                         {"compare --with=-O2", ""}})
        EXPECT_EQ(outputOf(runGimlet(scratch, command + " p.gimlet")),
                  outputOf(runGimlet(scratch, command + same + given + " -- -O1")));
    QFile::remove(scratch.path("p.c"));
    EXPECT_THAT(outputOf(runGimlet(scratch, "stages p.gimlet")), HasSubstr("cc1"));
    EXPECT_THAT(outputOf(runGimlet(scratch, "bisect p.gimlet --json")), HasSubstr("\"pass\":null"));
    EXPECT_THAT(outputOf(runGimlet(scratch, "show p.gimlet --function main --pass ssa")), HasSubstr("= 0;"));
    EXPECT_FALSE(QFile::exists(scratch.path("p.c")));
}

TEST_F(Exports, ACommandSaysThatTheCompilerDiffersAndNeedsTrust)
{
    exported("s.gimlet", "sum.c");
    SavedExploration saved = *readExploration(scratch.path("s.gimlet"));
    EXPECT_EQ(runGimlet(scratch, "asm s.gimlet").errors, "");
    saved.build.compilerVersion = "7.5.0";
    const QString wrapper = scratch.write("wrap", "#!/bin/sh\ntouch \"$0.ran\"\nexec \"$@\"\n");
    QFile::setPermissions(wrapper, QFile::ReadOwner | QFile::ExeOwner);
    saved.build.flags << "-wrapper" << wrapper;
    std::ignore = scratch.write("s.gimlet", *encode(saved));
    expectRefusal("asm s.gimlet", 1, "Give --trust");
    expectRefusal("s.gimlet --screenshot w.png", 1, "Give --trust");
    const ProcessResult trusted = runGimlet(scratch, "asm s.gimlet --trust");
    EXPECT_THAT(outputOf(trusted), HasSubstr("addl"));
    EXPECT_THAT(trusted.errors.toStdString(), HasSubstr("saved with GCC 7.5.0"));
    EXPECT_TRUE(QFile::exists(wrapper + ".ran"));
}
