// Files, names and flags as people really have them give what the clean ones give.

#include "CommandsTest.h"
#include "WindowTest.h"

#include "lessons/LessonReader.h"
#include "process/Files.h"
#include "toolchain/Flags.h"

#include <QJsonArray>
#include <QMessageBox>

using namespace testing;

namespace gimlet::test {
namespace {

struct Variant {
    QString name;
    std::function<QByteArray(QByteArray)> change = [](QByteArray text) { return text; };
};

QList<Variant> waysToSave(const QString& name)
{
    return {{name, [](QByteArray text) { return text.replace('\n', "\r\n"); }},
            {name, [](const QByteArray& text) { return "\xEF\xBB\xBF" + text; }},
            {name, [](const QByteArray& text) { return text.trimmed(); }}};
}

class TheirSources : public WindowTest {
protected:
    /// One click, and then one key that is saved.
    void expectLinkedAndSavedExactly(const QString& name, QByteArray bytes, const QString& clicked,
                                     const std::string& expression)
    {
        SCOPED_TRACE(name.toStdString() + ": " + bytes.toStdString());
        open(name, bytes);

        clickSource(clicked);
        EXPECT_THAT(litSource(), ElementsAre(expression));
        EXPECT_THAT(lit(workspace->assembly), Contains(HasSubstr("77")));
        type(" ");
        press(Qt::Key_S, Qt::ControlModifier);
        EXPECT_EQ(scratch.read(name), bytes.replace(clicked.toUtf8(), ' ' + clicked.toUtf8()));
    }
};

TEST_F(TheirSources, HoweverCIsSavedAClickMeansTheSameExpression)
{
    const QByteArray clean = "int f(int x) { return (x ^ 5)\n  * (x + 77); }\n";
    const auto before = [](const QByteArray& inserted) {
        return [inserted](QByteArray text) { return text.replace("  * (", inserted + "* ("); };
    };
    QList<Variant> variants = waysToSave("f.c");
    variants += {{"f.c", [](QByteArray text) { return text.replace('\n', '\r'); }},
                 {"f.c", [](QByteArray text) { return "\xEF\xBB\xBF" + text.replace('\n', ' '); }},
                 {"f.c", before("\t \t")},
                 {"f.c", before("/* é漢字😀 */\t")},
                 {"f.i", [](const QByteArray& text) { return "# 1 \"a b.c\"\nint g;\n# 40 \"a b.c\"\n" + text; }}};
    for (const char* name :
         {"f.C", "f.cc", "f.cxx", "f.ii", "f.h", "f.hpp", "a b.c", "it's \"q\".c", "a:1:2.c", "é[漢].c", "$(x)`y`.c"})
        variants.append({name});
    int folder = 0;
    for (const auto& [name, change] : variants)
        expectLinkedAndSavedExactly(QString::number(++folder) + '/' + name, change(clean), "+ 77", "x + 77");
}

TEST_F(TheirSources, WhatThePreprocessorWroteIsLinkedAfterAHeaderAndAroundItsMacros)
{
    scratch.write(
        "f.c", "#include <limits.h>\n#include <stdio.h>\nint f(int x) { return x == EOF ? 1 : (x ^ 5) * (x + 77); }\n");
    const QByteArray preprocessed = runProcess({"gcc", {"-E", "f.c"}, scratch.path()}).output;
    open("f.i", preprocessed);
    workspace->source.goTo(placeInSource("+ 77"));
    settle();
    EXPECT_THAT(litSource(), ElementsAre("x + 77"));
    EXPECT_THAT(lit(workspace->assembly), Contains(HasSubstr("77")));
}

TEST_F(TheirSources, HoweverTinyIsSavedAClickMeansTheSameExpression)
{
    const QByteArray clean = "var x : int; # é漢字\nread x;\n\twrite x + 77;\n";
    int folder = 0;
    for (const auto& [name, change] : waysToSave("f.tiny") + QList<Variant>{{"it's a:\"b\".tiny"}})
        expectLinkedAndSavedExactly(QString::number(++folder) + '/' + name, change(clean), "+ 77", "write x + 77;");

    ExplorationKeeper keeper(*window, *workspace, panes());
    EXPECT_FALSE(keeper.save(scratch.path("tiny.gimlet")));
}

TEST_F(TheirSources, SavingThroughALinkKeepsTheLinkAndTheMode)
{
    const QString real = scratch.script("real/f.c", "");
    scratch.write("real/f.c", "int f(void) { return 1; }\n");
    const QFile::Permissions mode = QFile::permissions(real);
    QFile::link(real, scratch.path("link.c"));
    window->files().open(scratch.path("link.c"));
    settle();
    clickSource("1;");
    type("7");
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(rowsOf(workspace->assembly), Contains(HasSubstr("$71")));
    EXPECT_TRUE(QFileInfo(scratch.path("link.c")).isSymLink());
    EXPECT_EQ(scratch.read("real/f.c"), "int f(void) { return 71; }\n");
    EXPECT_EQ(QFile::permissions(real), mode);
}

TEST_F(TheirSources, DumpsOfOneKindOnlyOpenAndCannotBeSavedOverTheSource)
{
    scratch.write("f.c", loopSource);
    ASSERT_TRUE(
        runProcess({"gcc", words("-O2 -S f.c -fdump-rtl-all -fdump-tree-original"), scratch.path()}).succeeded());
    QFile::remove(QDir(scratch.path()).entryInfoList({"*.original"}).front().filePath());
    window->files().open(scratch.path());
    settle();
    EXPECT_THAT(pass(), StartsWith("rtl:"));
    EXPECT_THAT(rowsOf(workspace->rtl), Not(IsEmpty()));
    answerWith(QMessageBox::Ok);
    trigger("save");
    EXPECT_THAT(lastQuestion, HasSubstr("nothing to save"));
}

TEST_F(TheirSources, BreakpointsOutlastAChangeOnBothSidesOfThem)
{
    open("sum.c", loopSource);
    workspace->source.toggleBreakpoint(2);
    scratch.write("sum.c", "// new\n" + QByteArray(loopSource).replace("return s", "return -s"));
    waitUntil([&] { return editor().toPlainText().contains("-s"); });
    EXPECT_THAT(workspace->runMarks.breakpoints().lines, ElementsAre(4));
}

TEST_F(TheirSources, OpeningAnotherPaneKeepsTheSelectionInView)
{
    open("f.c", "void g(int);\nvoid f(void) {\n" + QByteArray("g(1);\n").repeated(16) + "g(77);\n}\n");
    workspace->source.goTo(placeInSource("g(77"));
    trigger("pattern");
    EXPECT_TRUE(editor().viewport()->rect().contains(editor().pointOf(placeInSource("g(77"))));
    for (const ListingPane* pane : std::initializer_list<ListingPane*>{panes().rtl, panes().assembly})
        EXPECT_NO_THROW(clickRow(*pane, "77"));
}

TEST_F(TheirSources, AFloodOfWarningsHidesNoError)
{
    open("f.c", QByteArray("#warning w\n").repeated(3000) + "int f(void) { return oops; }\n");
    const std::vector<PlacedDiagnostic> listed = workspace->source.diagnostics();
    ASSERT_THAT(listed, SizeIs(502));
    EXPECT_THAT(listed[500].diagnostic.message, HasSubstr("oops"));
    EXPECT_THAT(listed[501].diagnostic.message, EndsWith("2501"));
}

using TheirCommands = Commands;

TEST_F(TheirCommands, ANameThatLooksLikeAFlagIsAFile)
{
    for (const QString name : {"-f.c", "@f.c"}) {
        QFile::copy(scratch.path("f.c"), scratch.path(name));
        EXPECT_EQ(json("asm " + name)["instructions"][0]["location"]["file"], "./" + name);
    }
}

TEST_F(TheirCommands, DatabasesLessonsAndExplorationsGiveTheSameHoweverTheyAreSaved)
{
    const QByteArray database =
        "[\n{\"directory\": \".\", \"file\": \"f.c\",\n\"command\": \"gcc -O1 '-Dx=x1' -c f.c\"}\n]\n";
    for (const auto& [name, clean, command] :
         {std::tuple<QString, QByteArray, QString>{"it's a:b.gimlet", *contentsOf(GIMLET_RECORDED "/version-1.gimlet"),
                                                   "asm %1"},
          {"it's a:b.md", *contentsOf(builtInLessonPaths()[1]), "check-lesson %1"},
          {"it's a:b.json", database, "show f.c --pass ssa --compile-commands %1"}}) {
        const QString arguments = command.arg(joinFlags({name}));
        scratch.write(name, clean);
        const ProcessResult expected = gimlet(arguments);
        ASSERT_TRUE(expected.succeeded()) << expected.errors.constData();
        for (const Variant& variant : waysToSave(name)) {
            scratch.write(name, variant.change(clean));
            EXPECT_EQ(gimlet(arguments).output.toStdString(), expected.output.toStdString()) << name.toStdString();
        }
    }
}

TEST_F(TheirCommands, FlagsThatChangeTheDumpsOrTheOutputWorkOrAreNamed)
{
    const auto linesOf = [](const QJsonObject& answer) {
        std::set<int> lines;
        for (const QJsonValue instruction : answer["instructions"].toArray())
            lines.insert(instruction["evidence"] == "exact" ? instruction["location"]["line"].toInt() : 0);
        return lines;
    };
    for (const QString flag : {"-g", "-pipe", "-fverbose-asm", "-masm=intel", "-ffunction-sections", "-fopenmp",
                               "-fsanitize=address,undefined", "--coverage", "-flto -ffat-lto-objects"}) {
        const QJsonObject answer = json("asm f.c --function f -- -O2 " + flag);
        EXPECT_EQ(answer["instructions"].toArray().size(),
                  plainInstructions(buildOf(scratch.path("f.c"), "-O2 " + flag))["f"].size())
            << flag.toStdString();
        EXPECT_THAT(linesOf(answer), IsSupersetOf({4, 5})) << flag.toStdString();
    }
    QFile::remove(scratch.path("f.gcno"));
    const QByteArray usual = gimlet("asm f.c -- -O2").output;
    for (const QString flag :
         {"-save-temps", "-fdump-tree-all", "-fdump-rtl-all-slim", "-da", "-fcompare-debug", "-fopt-info=x"}) {
        const ProcessResult result = gimlet("asm f.c -- -O2 " + flag);
        EXPECT_EQ(result.output, usual);
        EXPECT_THAT(result.errors.toStdString(), AllOf(HasSubstr("Left out"), HasSubstr(flag.toStdString())));
    }
    for (const QString flag : {"-flto", "-dx"})
        expectFailure("asm f.c -- " + flag, 1, "With " + flag.toStdString());
    EXPECT_EQ(scratch.entries(), QStringList{"f.c"});
}

TEST_F(TheirCommands, ACoverageBuildNamesTheUsersProfileAndNeverWritesIt)
{
    const QString path = scratch.write("main.c", "int main(void) { return 0; }\n");
    const CompilationPtr run = compile(buildOf(path, "--coverage"), {}, cacheFolder(), {});
    const std::vector<AsmLine> lines(run->assembly->lines.begin(), run->assembly->lines.end());
    EXPECT_THAT(lines, Contains(Field(&AsmLine::text, HasSubstr('"' + scratch.path("main.gcda").toStdString()))));
    EXPECT_TRUE(gimlet("run main.c -- --coverage -pg").succeeded());
    EXPECT_THAT(scratch.entries(), ElementsAre("f.c", "main.c"));
}

} // namespace
} // namespace gimlet::test
