#include "Sharing.h"
#include "WindowTest.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

class BackEnd : public WindowTest {
protected:
    /// As a linker does it, with one template of the compiler changed.
    void linkCompiler(const QByteArray& from, const QByteArray& to) const
    {
        QFile original(GIMLET_MRMR16_FOLDER "/gcc/cc1");
        ASSERT_TRUE(original.open(QIODevice::ReadOnly));
        QFile::remove(scratch.path("gcc/cc1"));
        QFile::setPermissions(scratch.write("gcc/cc1", original.readAll().replace(from, to)), original.permissions());
    }
};

} // namespace

TEST_F(BackEnd, AnInstructionAnInsnOrAnExpressionOpensItsPattern)
{
    open("f.c", loopSource);
    press(Qt::Key_F2);
    settle();
    EXPECT_THAT(labelsOf(*panes().pattern), HasSubstr("Select an insn"));
    clickRow(*panes().assembly, "jle");
    settle();
    EXPECT_THAT(workspace->pattern.subtitle().toStdString(), StartsWith("*jcc · i386.md:"));
    EXPECT_THAT(rowsOf(workspace->pattern), Contains(StartsWith("jle")));
    clickSource("* 3");
    settle();
    EXPECT_THAT(workspace->pattern.subtitle().toStdString(), StartsWith("*leasi"));

    workspace->navigator.goToPass("combine");
    clickRow(*panes().rtl, "cmp(");
    settle();
    EXPECT_THAT(workspace->pattern.subtitle().toStdString(), StartsWith("*cmpsi"));
    EXPECT_THAT(rowsOf(workspace->pattern), Each(Not(HasSubstr("GCC chose"))));
    workspace->navigator.goToPass("expand");
    settle();
    EXPECT_THAT(labelsOf(*panes().pattern), HasSubstr("has no pattern"));
}

TEST_F(BackEnd, ARebuiltCompilerIsNoticedAndItsCodeIsHeldAgainstTheOld)
{
    linkCompiler("xor %0", "xor %0");
    QFile::copy(GIMLET_MRMR16_FOLDER "/gcc/xgcc", scratch.path("gcc/xgcc"));
    workspace->builder.chooseCompiler(scratch.path("gcc"));
    open("f.c", "int f(int a, int b) { return a ^ b; }\n");
    for (const auto& [before, after] : {std::pair{"xor", "eor"}, {"eor", "exo"}}) {
        linkCompiler("xor %0", after + QByteArray(" %0"));
        waitUntil([&, mnemonic = after] { return Value(rowsOf(workspace->assembly), Contains(HasSubstr(mnemonic))); });
        settle();
        EXPECT_THAT(workspace->comparer.statusText().toStdString(),
                    AllOf(HasSubstr("before it was built again"), HasSubstr("their assembly differs")));
        EXPECT_THAT(rowsOf(workspace->before), Contains(HasSubstr(before)));
        EXPECT_THAT(rowsOf(workspace->after), Contains(HasSubstr(after)));
    }
}

TEST(PatternCommand, GivesEachDefinitionOfAName)
{
    const Scratch scratch;
    const std::string json = outputOf(runGimlet(scratch, "pattern *call_value/0 --json"));
    const QJsonArray definitions = QJsonDocument::fromJson(QByteArray::fromStdString(json))["definitions"].toArray();
    ASSERT_EQ(definitions.size(), 2);
    EXPECT_EQ(definitions[0]["file"], "i386.md");
    EXPECT_THAT(definitions[0]["text"].toString().toStdString(), StartsWith("(define_insn \"*call_value\""));
    EXPECT_NE(definitions[0]["pattern"], definitions[1]["pattern"]);

    EXPECT_THAT(outputOf(runGimlet(scratch, "pattern cmphi --compiler mrmr16")),
                AllOf(HasSubstr("mrmr16.md:"), HasSubstr("cmp %0 %1")));
    for (const auto& [arguments, reason] : {std::pair{"pattern nothing", "has no pattern nothing"},
                                            {"pattern", "needs a name"},
                                            {"pattern movsi --compiler gcc-11", "no machine description"}}) {
        const ProcessResult result = runGimlet(scratch, arguments);
        EXPECT_EQ(result.exitCode, 2);
        EXPECT_THAT(result.errors.toStdString(), HasSubstr(reason));
    }
}
