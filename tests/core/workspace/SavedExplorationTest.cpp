#include "sharing/OpenedExploration.h"
#include "sharing/Packing.h"
#include "support/Support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

class Explorations : public Test {
protected:
    static SavedExploration plain(const QByteArray& source = "int f(void) { return 1; }\n")
    {
        return {{{}, {"a.c", source}, {}, {"-O2"}, "gcc", "12.2.0", "x86_64-linux-gnu"}, {}};
    }

    [[nodiscard]] QString fileWith(const QString& field, const QJsonValue& value) const
    {
        QJsonObject json = QJsonDocument::fromJson(*encode(plain())).object();
        json[field] = value;
        return scratch.write("x.gimlet", QJsonDocument(json).toJson());
    }

    static std::string problemOf(const QString& path)
    {
        const Result<OpenedExplorationPtr> opened = openExploration(path, cacheFolder(), {});
        return opened ? "" : opened.failure().message.toStdString();
    }

    [[nodiscard]] OpenedExplorationPtr openWith(const QString& field, const QJsonValue& value) const
    {
        return *openExploration(fileWith(field, value), cacheFolder(), {});
    }

    Scratch scratch;
};

QJsonObject fileNamed(const QString& name, const QString& text = "int x;")
{
    return {{"name", name}, {"text", text}};
}

} // namespace

TEST_F(Explorations, VersionOneOpensForEver)
{
    const OpenedExplorationPtr opened = *openExploration(GIMLET_RECORDED "/version-1.gimlet", cacheFolder(), {});
    const auto& [build, view] = opened->saved;
    EXPECT_EQ(build.folder, "src");
    EXPECT_EQ(build.source.name, "scale.c");
    EXPECT_TRUE(build.source.bytes.startsWith("\xEF\xBB\xBF#include \"factor.h\"\r\n"));
    EXPECT_EQ(build.headers, (QList<PackedFile>{{"include/factor.h", "#define FACTOR 3\n"}}));
    EXPECT_EQ(opened->project.flags.all, words("-O2 -I../include -DOFFSET=1"));
    EXPECT_EQ(opened->project.needsConsent(), QStringList());
    EXPECT_EQ(build.compilerVersion + " " + build.compilerTarget, "12.2.0 x86_64-linux-gnu");
    EXPECT_EQ(view.function + " " + view.pass + " " + view.against, "scale tree:ivopts tree:ssa");
    EXPECT_TRUE(view.showsChanges);
    EXPECT_EQ(view.selection.kind, SavedSelection::Kind::Statement);
    EXPECT_TRUE(view.layout["rtl"].place.isEmpty());
    EXPECT_FALSE(view.layout["assembly"].place.isEmpty());
    EXPECT_EQ(*readExploration(scratch.write("again.gimlet", *encode(opened->saved))), opened->saved);
}

TEST_F(Explorations, TheSourceKeepsItsBytes)
{
    QByteArray everyByte;
    for (int byte = 0; byte < 256; ++byte)
        everyByte += char(byte);
    for (const QByteArray& bytes : {QByteArray(), QByteArray("a\r\nb\rc\n\td"), QByteArray("\xEF\xBB\xBFint x;"),
                                    QByteArray("\xEF\xBB\xBF\xEF\xBB\xBF"), QByteArray("caf\xE9"),
                                    QByteArray("\"\\u0041 é 😀 \xE2\x80\xA8 \xEF\xBF\xBF"), QByteArray("\xED\xA0\x80"),
                                    everyByte.left(128), everyByte})
        EXPECT_EQ(readExploration(scratch.write("x.gimlet", *encode(plain(bytes))))->build.source.bytes, bytes);
}

TEST_F(Explorations, AFileThatAnEditorSavedAgainReadsTheSame)
{
    const QByteArray bytes = "\xEF\xBB\xBF" + encode(plain())->replace("\n", "\r\n").trimmed();
    EXPECT_EQ(*readExploration(scratch.write("x.gimlet", bytes)), plain());
    EXPECT_EQ(*readExploration(fileWith("added later", 1)), plain());
}

TEST_F(Explorations, ABrokenOrNewerFileSaysWhatIsWrong)
{
    EXPECT_THAT(problemOf(fileWith("version", 2)), AllOf(HasSubstr("version 2"), HasSubstr("newer Gimlet")));
    EXPECT_THAT(problemOf(scratch.write("x.gimlet", encode(plain())->left(150))), HasSubstr("damaged or cut short"));
    for (const char* other : {"", "int x;", "[1]", "{}"})
        EXPECT_THAT(problemOf(scratch.write("x.gimlet", other)), HasSubstr("not a saved exploration"));
    EXPECT_THAT(problemOf(scratch.path("none.gimlet")), HasSubstr("could not be read"));
    for (const auto& [field, value] : std::initializer_list<std::pair<QString, QJsonValue>>{
             {"source", QJsonValue()},
             {"source", QJsonObject{{"name", "a.c"}, {"base64", "*"}}},
             {"flags", "-O2"},
             {"flags", QJsonArray{2}},
             {"flags", QJsonArray{QString("-I") + QChar::Null + "x"}},
             {"compiler", "gcc"},
             {"headers", 3},
             {"pass", 7}})
        EXPECT_THAT(problemOf(fileWith(field, value)), HasSubstr("field \"" + field.toStdString() + "\""));
}

TEST_F(Explorations, NoNameLeadsOutOfTheTreeAndNoHeaderIsCode)
{
    const QString victim = scratch.write("victim.h", "mine");
    for (const QString& name : {victim, "../.." + victim, "a/../../.." + victim, QString("..")}) {
        EXPECT_THAT(problemOf(fileWith("source", fileNamed(name))), HasSubstr("leads out"));
        EXPECT_THAT(problemOf(fileWith("headers", QJsonArray{fileNamed(name)})), HasSubstr("leads out"));
        EXPECT_THAT(problemOf(fileWith("folder", name)), HasSubstr("\"folder\""));
    }
    EXPECT_EQ(scratch.read("victim.h"), "mine");
    for (const QJsonObject& header : {fileNamed("a.h.gch"), fileNamed("a.h.gch/x"), fileNamed("a.so", QChar(0))})
        EXPECT_THAT(problemOf(fileWith("headers", QJsonArray{header})), HasSubstr("is not text"));
    EXPECT_THAT(problemOf(fileWith("headers", QJsonArray{fileNamed("a"), fileNamed("a/b")})), HasSubstr("clash"));
    EXPECT_EQ(openWith("source", fileNamed("-fplugin=x.c"))->project.path, "./-fplugin=x.c");

    OpenedExplorationPtr opened = openWith("headers", QJsonArray{fileNamed("h.h")});
    const QString folder = opened->project.folder;
    EXPECT_EQ(QDir(folder).entryList(QDir::Files), QStringList{"h.h"});
    opened.reset();
    EXPECT_FALSE(QFile::exists(folder));
}

TEST_F(Explorations, WhatCouldRunCodeNeedsConsent)
{
    const auto consentFor = [&](const QString& flags) {
        return openWith("flags", QJsonArray::fromStringList(words(flags)))->project.needsConsent();
    };
    EXPECT_EQ(consentFor("-O3 -DX=1 -I inc -o out.s -MF deps"), QStringList());
    EXPECT_EQ(consentFor("-O2 -fplugin=./p.so -B."), words("-fplugin=./p.so -B."));
    // The first takes the next word for its value, and the third would then be a flag.
    EXPECT_EQ(consentFor("-fintrinsic-modules-path -D -fplugin=./p.so"), QStringList{"-D -fplugin=./p.so"});

    const QString script = scratch.write("gcc", "#!/bin/sh\ntouch \"$0.ran\"\n");
    QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
    EXPECT_EQ(openWith("compiler", QJsonObject{{"name", script}})->project.needsConsent(), QStringList{script});
    EXPECT_FALSE(QFile::exists(script + ".ran"));
    EXPECT_THAT(openWith("compiler", QJsonObject{{"name", "true"}})->project.needsConsent(), SizeIs(1));
}

TEST_F(Explorations, AMissingCompilerGivesWayToTheNearestOne)
{
    const auto open = [&](const char* name, const char* version, const char* target) {
        return openWith("compiler", QJsonObject{{"name", name}, {"version", version}, {"target", target}});
    };
    const OpenedExplorationPtr missing = open("gcc-99", "99.1.0", "aarch64-linux-gnu");
    EXPECT_THAT(missing->project.compiler.toStdString(), StartsWith("aarch64-"));
    EXPECT_THAT(missing->describeDifference(missing->project.compiler, cacheFolder(), {}).toStdString(),
                AllOf(HasSubstr("gcc-99, which this exploration names, is not installed"), HasSubstr("GCC 99.1.0")));
    EXPECT_THAT(open("gcc", "11.1.0", "x86_64-linux-gnu")->project.compiler.toStdString(), EndsWith("gcc-11"));
    EXPECT_TRUE(open("./gcc", "12.2.0", "x86_64-linux-gnu")->lacksCompiler);
}

TEST_F(Explorations, ASelectionIsFoundAgainOrFallsBackOnItsSource)
{
    const QString path = scratch.write("a.c", "int f(int a, int b) {\n  return a * 5 + b;\n}\n");
    const Links links(journeyOf(buildOf(path, "-O2")));
    const Links again(journeyOf(buildOf(path, "-O2")));
    const Links other(journeyOf(buildOf(path, "-O0")));
    const StepId step = stepOf(links.journey(), "tree:optimized");
    const Focus statement = StatementAt{step, links.journey().timeline()[step].snapshot->code().front()};
    const Focus instruction = links.journey().printedLines().front().line;
    for (const Focus& focus : {statement, instruction, Focus(TextRange{3, 9}), Focus()})
        EXPECT_EQ(focusOf(savedSelectionOf(links, focus, {}), again), focus);
    const Focus fallback = focusOf(savedSelectionOf(links, instruction, {}), other);
    EXPECT_EQ(other.journey().source().text().text(std::get<TextRange>(fallback)), "a * 5");
    EXPECT_EQ(focusOf({SavedSelection::Kind::Statement, TextRange{5, 9999}, "tree:ssa", -4}, links), Focus());
}
