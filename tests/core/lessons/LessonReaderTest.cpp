#include "lessons/LessonReader.h"
#include "lessons/Requirements.h"
#include "support/Support.h"

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

/// Lines 1 to 5.
const QByteArray head = "# Title\n```c f.c\nint f(int x) { return x; }\n```\n## Step\n";

const QByteArray whole = R"(# A `title` #

What it is
about.

More.

```gimlet
gcc: 12
flags: -O1 "-DX=a b"
```

````c one.c
# define ONE 1
```
````

## First

Which?

* [ ] this
* [X] `that`

```sh
## no heading
```

### Answer

```gimlet
pass: ssa
panes: source gimple/log
select: line 1
changes: on
```

### Why

```check
lit gimple in bb 2 has 2 `x`
```

## Second
)";

std::string failureOf(const QByteArray& text)
{
    const Result<Lesson> lesson = readLesson("l.md", text);
    return lesson ? "none" : lesson.failure().message.toStdString();
}

QStringList consentFor(const QByteArray& settings)
{
    return needsConsent(*readLesson("l.md", head + "```gimlet\n" + settings + "\n```\n"));
}

TEST(LessonReader, TakesOutItsOwnBlocksHoweverTheFileWasSaved)
{
    for (const QByteArray& text : {whole, "\xEF\xBB\xBF" + QByteArray(whole).replace("\n", "\r\n"), whole.trimmed()}) {
        const Result<Lesson> lesson = readLesson("l.md", text);
        ASSERT_TRUE(lesson) << qPrintable(lesson.failure().message);
        EXPECT_EQ(lesson->title(), "A `title`");
        EXPECT_EQ(lesson->summary(), "What it is\nabout.");
        EXPECT_EQ(lesson->gccVersion, 12);
        using enum Page::Kind;
        ASSERT_THAT(lesson->pages, ElementsAre(Field(&Page::kind, Reading), Field(&Page::kind, Question),
                                               Field(&Page::kind, Answer), Field(&Page::kind, Reading)));
        const Page& question = lesson->pages[1];
        EXPECT_EQ(question.scene.program, (LessonProgram{"one.c", "# define ONE 1\n```\n"}));
        EXPECT_EQ(question.text.simplified(), "Which? ```sh ## no heading ```");
        EXPECT_THAT(question.choices, ElementsAre(FieldsAre("this", false), FieldsAre("`that`", true)));
        EXPECT_EQ(question.scene.pass, "optimized");
        const Page& answer = lesson->pages[2];
        EXPECT_EQ(answer.text, "### Why");
        EXPECT_EQ(answer.scene.panes, (PaneColumns{{"source"}, {"gimple", "log"}}));
        EXPECT_EQ(answer.scene.emphasis.pick.value_or(Pick()).line, 1);
        EXPECT_THAT(answer.claims, ElementsAre(AllOf(Field(&Claim::line, 41), Field(&Claim::count, 2))));

        const Scene& carried = lesson->pages[3].scene;
        EXPECT_EQ(carried.flags, (QStringList{"-O1", "-DX=a b"}));
        EXPECT_EQ(carried.pass, "ssa");
        EXPECT_FALSE(carried.emphasis.pick || carried.emphasis.showsChanges);
    }
}

TEST(LessonReader, EachMistakeIsToldWithItsLine)
{
    const auto setting = [](const char* line) { return head + "```gimlet\n\n" + line + "\n```\n"; };
    const auto check = [](const char* line) { return head + "```check\n" + line + "\n```\n"; };
    const std::vector<std::pair<QByteArray, const char*>> mistakes{
        {"", "l.md:1: A lesson needs a title"},
        {"\nHello\n", "l.md:2: A lesson starts with #"},
        {"# T\n## S\n", "l.md:1: The lesson has no program"},
        {"# \xff\n", "l.md is not UTF-8"},
        {head + "# Again\n", "l.md:6: A lesson has one title"},
        {head + "### Answer\n### Answer\n", "l.md:7: An answer needs a step"},
        {head + "```check\ngimple has `x`\n", "l.md:6: This block has no closing"},
        {head + "```checks\n```\n", "l.md:6: Gimlet's blocks are marked"},
        {head + "- [x] yes\n", "l.md:5: Choices belong to a question"},
        {head + "- [ ] no\n### Answer\n", "l.md:5: None of this step's choices"},
        {head + "```c ../f.c\n```\n", "l.md:6: A program's name"},
        {head + "```c -fplugin=x.so\n```\n", "l.md:6: A program's name"},
        {head + "```c @f.c\n```\n", "l.md:6: A program's name"},
        {setting("flags -O2"), "l.md:8: A setting is a name"},
        {setting("flag: -O2"), "l.md:8: There is no setting flag."},
        {setting("flags: \"-O2"), "l.md:8: "},
        {setting("panes: gimpel"), "l.md:8: There is no pane “gimpel”"},
        {setting("panes: rtl rtl"), "l.md:8: The pane rtl is named twice"},
        {setting("rtl: text"), "l.md:8: text is none of these: compact, full, graph."},
        {setting("select: x"), "l.md:8: A selection looks like"},
        {setting("gcc: 12"), "l.md:8: gcc holds for the whole lesson"},
        {setting("mark: x_1"), "l.md:5: To mark a name"},
        {check("gimple contains `x`"), "l.md:7: This is not a check"},
        {check("gimple has 2 `x` then `y`"), "l.md:7: This is not a check"},
        {check("tree has `x`"), "l.md:7: A check cannot look at tree"},
        {check("gimple has `...`"), "l.md:7: This pattern matches every line"},
        {check("assembly in loop has `x`"), "l.md:7: Only gimple and rtl have blocks"},
        {check("added graph has `x`"), "l.md:7: Only gimple and rtl have added"},
        {check("lit log has `x`"), "l.md:7: Only source, gimple"},
        {check("assembly at ssa has `x`"), "l.md:7: Only gimple, rtl, graph and log"},
    };
    for (const auto& [text, message] : mistakes)
        EXPECT_THAT(failureOf(text), StartsWith(message)) << text.constData();

    const Scratch scratch;
    EXPECT_THAT(readLesson(scratch.write("big.md", head + QByteArray(300'000, 'x'))).failure().message.toStdString(),
                HasSubstr("larger than the 256 KB"));
}

TEST(LessonPatterns, MatchWholeWordsWithWildcards)
{
    EXPECT_TRUE(matches("_1 = a * b", "  _1  =\ta * b;"));
    EXPECT_FALSE(matches("_1 = a", "x_1 = a;"));
    EXPECT_FALSE(matches("add", "addl $1, %eax"));
    EXPECT_TRUE(matches("x_# = ...(D);", "x_12 = y_3(D);"));
    EXPECT_FALSE(matches("x_#", "x_y"));
    EXPECT_TRUE(matches("# x_1", "# x_1 = PHI"));
    EXPECT_FALSE(matches("a.c", "abc"));
    EXPECT_TRUE(matches("[sp + 4] (*", "[sp + 4] (*"));
}

TEST(LessonTrust, OnlyWhatCouldRunOrWriteNeedsConsent)
{
    EXPECT_THAT(consentFor("flags: -O3 -mavx2 -o /etc/x\ncompiler: gcc"), IsEmpty());
    EXPECT_THAT(consentFor("compiler: sparc-none-elf-gcc-99"), IsEmpty());
    EXPECT_THAT(consentFor("flags: -O2 -fplugin=./x.so -wrapper sh"), ElementsAre("-fplugin=./x.so", "-wrapper sh"));
    for (const char* compiler : {"./gcc", "sh", "build"})
        EXPECT_THAT(consentFor(QByteArray("compiler: ") + compiler), ElementsAre(compiler));
    EXPECT_EQ(flagsOf({.flags = {"-O1", "-o", "x"}}), QStringList{"-O1"});
}

TEST(LessonRequirements, NameThePackageAndTheOtherVersion)
{
    EXPECT_THAT(compilerOf({.compiler = "x86_64-none-elf-gcc-99"}).failure().message.toStdString(),
                HasSubstr("the package gcc-99-x86-64-none-elf."));
    const Lesson lesson{.gccVersion = 12, .machine = "x86_64"};
    const auto mismatch = [&](const char* compiler, const char* version, const char* target) {
        return describeMismatch(lesson, {.compiler = compiler}, {.version = version, .target = target}).toStdString();
    };
    EXPECT_EQ(mismatch("", "12.3.0", "x86_64-redhat-linux"), "");
    EXPECT_EQ(mismatch("aarch64-linux-gnu-gcc", "12.2.0", "aarch64-linux-gnu"), "");
    EXPECT_THAT(mismatch("", "14.1.0", "x86_64-linux-gnu"), HasSubstr("written for GCC 12, and this is GCC 14.1.0"));
    EXPECT_THAT(mismatch("", "12.2.0", "aarch64-linux-gnu"), HasSubstr("makes code for aarch64"));
}

} // namespace
