#include "lessons/LessonCheck.h"
#include "lessons/LessonReader.h"
#include "lessons/Requirements.h"
#include "lessons/SceneLines.h"
#include "support/Support.h"

#include <QFileInfo>

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

const QByteArray lessonStart =
    "# T\n```c f.c\nint f(int *a, int n) {\n  int s = 2 + 3, t = s;\n  while (n--)\n    t += a[n];\n  "
    "return t;\n}\n```\n## S\n";

LessonVerdict verdictOn(const QByteArray& settings, const QByteArrayList& checks)
{
    const Result<Lesson> lesson = readLesson("l.md", lessonStart + "```gimlet\n" + settings + "\n```\n```check\n" +
                                                         checks.join('\n') + "\n```\n");
    if (!lesson)
        throw std::runtime_error(lesson.failure().message.toStdString());
    Explorer explorer(cacheFolder());
    return checkLesson(*lesson, explorer, {});
}

std::vector<std::string> messagesOf(const LessonVerdict& verdict)
{
    std::vector<std::string> messages;
    for (const LessonFault& fault : verdict.faults)
        messages.push_back(messageAt("line", fault.line, fault.message + "\n" + fault.lines.join("\n")).toStdString());
    return messages;
}

TEST(LessonCheck, EveryKindOfCheckCanHoldAndCanFail)
{
    const std::vector<std::pair<QByteArray, QByteArray>> trueAndFalse{
        {"source has 6 lines", "source has 5 lines"},
        {"lit source has `a[n]`", "lit source has `return`"},
        {"gimple has `PHI` then `return`", "gimple has `return` then `PHI`"},
        {"gimple lacks `s_# = 5`", "gimple at ssa lacks `s_# = 5`"},
        {"gimple in loop has `* 4`", "gimple outside loop has `* 4`"},
        {"gimple in bb 3 has `* 4`", "gimple in bb 2 has `* 4`"},
        {"gimple in bb 2 lacks `* 4`", "gimple in bb 99 lacks `* 4`"},
        {"lit gimple has `* 4`", "lit gimple has `return`"},
        {"removed gimple has `s_# = 5`", "added gimple has `s_# = 5`"},
        {"changed gimple has `PHI <5`", "changed gimple has `* 4`"},
        {"graph has 1 `back`", "graph at original lacks `back`"},
        {"rtl at expand has `r#:SI`", "rtl has `r#:SI`"},
        {"rtl has `simple_return`", "rtl at ssa lacks `simple_return`"},
        {"assembly has `ret`", "lit assembly has `ret`"},
        {"stage has `2 + 3`", "stage lacks `2 + 3`"},
        {"frontEnd has `while_statement`", "lit frontEnd has `while_statement`"},
        {"log has `Visiting statement`", "log at nothing lacks `x`"},
        {"remarks has `vectorize`", "remarks has `inlined`"},
        {"functions has `f has code`", "functions has `f has no code`"},
    };
    QByteArrayList right;
    QByteArrayList wrong;
    for (const auto& [holds, fails] : trueAndFalse) {
        right << holds;
        wrong << fails;
    }
    const QByteArray settings = "pass: ccp1\nselect: `a[n]`";
    EXPECT_THAT(messagesOf(verdictOn(settings, right)), IsEmpty());
    const LessonVerdict verdict = verdictOn(settings, wrong);
    EXPECT_EQ(verdict.claimsThatHold, 0);
    ASSERT_EQ(verdict.faults.size(), trueAndFalse.size());
    EXPECT_THAT(messagesOf(verdict)[1], StartsWith("line:17: This does not hold: lit source has `return`\na[n]"));
}

TEST(LessonCheck, APageThatCannotBeShownIsAFault)
{
    for (const auto& [settings, message] :
         std::vector<std::pair<QByteArray, const char*>>{{"pass: nope", "No pass nope"},
                                                         {"against: nope", "No pass nope"},
                                                         {"function: g", "g names no function"},
                                                         {"flags: -Dint=?", "error"},
                                                         {"compiler: gcc-99", "the package gcc-99"},
                                                         {"select: line 40", "nothing to select in line 40"},
                                                         {"select: `int`", "exactly once"},
                                                         {"select: rtl `nope`", "no line like nope"},
                                                         {"select: gimple `return`\nmark: q_1", "no name q_1"}})
        EXPECT_THAT(messagesOf(verdictOn(settings, {})),
                    ElementsAre(AllOf(StartsWith("line:10: "), HasSubstr(message))));
}

class BuiltInLesson : public TestWithParam<QString> {
protected:
    void SetUp() override
    {
        const Result<Lesson> read = readLesson(GetParam());
        ASSERT_TRUE(read) << qPrintable(read.failure().message);
        lesson = *read;
    }

    QStringList linesOf(const Page& page, const Excerpt& excerpt)
    {
        const Result<LinksPtr> links = compileScene(page.scene, explorer, {});
        const Result<QStringList> lines =
            links ? SceneLines(page.scene, *links).of(excerpt, explorer, {}) : links.failure();
        return lines ? *lines : QStringList();
    }

    /// Whether the student could read the claim off the panes of this page.
    bool shows(const Page& page, Claim claim)
    {
        const std::map<Place, const char*> panes{{Place::Source, "source"},     {Place::Gimple, "gimple"},
                                                 {Place::Graph, "gimple"},      {Place::Rtl, "rtl"},
                                                 {Place::Assembly, "assembly"}, {Place::Stage, "stages"},
                                                 {Place::Pattern, "pattern"},   {Place::FrontEnd, "frontEnd"},
                                                 {Place::Remarks, "remarks"},   {Place::Log, "log"}};
        const auto hasPane = [&](const QStringList& column) {
            return panes.contains(claim.excerpt.place) && column.contains(panes.at(claim.excerpt.place));
        };
        claim.excerpt.rows = Excerpt::Rows::All;
        return std::ranges::any_of(page.scene.panes, hasPane) && claim.holdsFor(linesOf(page, claim.excerpt));
    }

    void expectNoAnswerInItsQuestion()
    {
        for (auto answer = lesson.pages.begin(); answer != lesson.pages.end(); ++answer) {
            if (answer->kind != Page::Kind::Answer)
                continue;
            EXPECT_TRUE(
                std::ranges::any_of(answer->claims, [&](const Claim& claim) { return !shows(answer[-1], claim); }))
                << "the answer in line " << answer->line << " has no check, or none that its question hides";
        }
    }

    /// A slip of the pen in such a pattern would make it hold for ever.
    void expectThatWhatIsLackedExists()
    {
        QStringList seen;
        for (const Page& page : lesson.pages) {
            for (const Place place : {Place::Source, Place::Gimple, Place::Rtl, Place::Assembly, Place::FrontEnd})
                seen += linesOf(page, {place});
        }
        for (const Page& page : lesson.pages) {
            for (const Claim& claim : page.claims)
                EXPECT_TRUE(claim.count != 0 || !claim.holdsFor(seen))
                    << "the check in line " << claim.line << " cannot fail";
        }
    }

    Lesson lesson;
    Explorer explorer{cacheFolder()};
};

TEST_P(BuiltInLesson, IsTrueOfTheRealCompilerAndKeepsItsAnswers)
{
    EXPECT_THAT(needsConsent(lesson), IsEmpty());
    for (const Page& page : lesson.pages) {
        if (const Result<QString> compiler = compilerOf(page.scene); !compiler)
            GTEST_SKIP() << qPrintable(compiler.failure().message);
    }
    const LessonVerdict verdict = checkLesson(lesson, explorer, {});
    if (!verdict.warnings.isEmpty())
        GTEST_SKIP() << qPrintable(verdict.warnings.front());
    EXPECT_THAT(messagesOf(verdict), IsEmpty());
    expectNoAnswerInItsQuestion();
    expectThatWhatIsLackedExists();
}

INSTANTIATE_TEST_SUITE_P(All, BuiltInLesson, ValuesIn(builtInLessonPaths()), [](const TestParamInfo<QString>& info) {
    return QFileInfo(info.param).baseName().replace('-', '_').toStdString();
});

} // namespace
