#include "analysis/LocalLabels.h"
#include "support/Support.h"
#include "toolchain/Headers.h"

#include <QRegularExpression>
#include <QThread>

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

const QByteArray sharedStatics = R"(
static int alpha[3], beta = 4; static long gamma_[5]; static char delta;
int out(const char *, double);
static __attribute__((noinline)) int leaf(int x) { return x * beta + delta; }
static __attribute__((noinline)) int scaled(int x, int k) { out("scaled", 1.5); return x * k + alpha[1]; }
static int twice(int x) { static int calls; return 2 * x + ++calls; }
void first(int x) { gamma_[2] = x; delta = 1; out("first", 2.5); }
int second(int x, int y) { alpha[0] = leaf(x) + y; return alpha[0] + x + out("second", 1.5); }
int third(int x) { beta += scaled(x, 7) + scaled(x + 1, 7); return (int)gamma_[1] + twice(x); }
int fourth(int x) { switch (x) { case 0: return alpha[2]; case 1: return beta++; case 2: return delta; case 3: return leaf(x); case 4: return twice(3); } return 0; }
)";

const QByteArray onTheLibrary = "// Counts.\n#include <vector>\n#include <string>\n" + sharedStatics + R"(
struct Item { std::string name; int count; };
int sum(const std::vector<Item> &items) { int s = beta; for (const Item &item : items) s += item.count; return s; }
void add(std::vector<int> &to, int x) { to.push_back([x] { return x + alpha[1]; }()); }
)";

/// Labels and temporaries are numbered through the file, so skipping functions changes their numbers.
std::string withoutNumbering(const std::string& text)
{
    static const QRegularExpression numbered(R"((\.L[A-Z]*|\b[A-Za-z_][\w$]*\.|\bL\.?)\d+)");
    return QString::fromStdString(text).replace(numbered, R"(\1#)").toStdString();
}

std::vector<std::string> withoutNumbering(std::vector<std::string> texts)
{
    for (std::string& text : texts)
        text = withoutNumbering(text);
    return texts;
}

/// For each linked line: the pattern that its tag names, that of the insn that it is linked to, and that insn's text.
std::vector<std::string> linkedPatterns(const Journey& journey)
{
    std::vector<std::string> patterns;
    for (const auto& [line, link] : journey.printedLines()) {
        const Statement& insn = (*journey.timeline().steps().back().snapshot)[link.target];
        patterns.push_back(journey.compilation().assembly->lines[line].pattern + insn.insn->patternName +
                           withoutNumbering(insn.text));
    }
    return patterns;
}

/// A file that was written within one tick of the clock that dates files is not trusted to be at rest.
void letFilesAge()
{
    QThread::msleep(30);
}

class Shortcuts : public Test {
protected:
    Exploration fast(const Build& build, const std::string& function)
    {
        return explorer.explore(build, {function, {}, {}}, Check::Never, {});
    }
    Exploration checked(const Build& build, const std::string& function)
    {
        return explorer.check(fast(build, function), {function, {}, {}}, {});
    }

    Build prepared(const QString& file, const QString& flags, const QString& compiler = "gcc")
    {
        letFilesAge();
        Build build = buildOf(file, flags, compiler);
        prepareHeaders(*findToolchain(compiler, cacheFolder(), {}), build.input, cacheFolder(), {});
        return build;
    }

    static std::string codeAsText(const Exploration& exploration)
    {
        return PrintToString(instructionsOf(*exploration.journey));
    }

    Scratch scratch;
    Explorer explorer{cacheFolder()};
};

class FastAndPlain : public Shortcuts, public WithParamInterface<std::tuple<std::string, std::string, std::string>> {};

INSTANTIATE_TEST_SUITE_P(, FastAndPlain,
                         Combine(Values("gcc", "aarch64-linux-gnu-gcc"), Values("c", "cpp"), Values("O2", "O0")),
                         [](const auto& info) {
                             return std::get<0>(info.param).substr(0, 3) + "_" + std::get<1>(info.param) + "_" +
                                    std::get<2>(info.param);
                         });

} // namespace

TEST_P(FastAndPlain, GiveTheSameTimelineIrAndInstructions)
{
    const auto [compiler, ending, level] = GetParam();
    const bool isCpp = ending == "cpp";
    const Build build =
        prepared(scratch.write(QString::fromStdString("f." + ending), isCpp ? onTheLibrary : sharedStatics),
                 QString::fromStdString("-" + level), compiler.c_str());
    CaptureRequest everything;
    everything.wanted.everything = true;
    const CompilationPtr plain = compile(build, everything, cacheFolder(), {});
    const auto plainCode = plainInstructions(build);

    int withSkipping = 0;
    for (const FunctionId id : plain->catalog.functions().ids()) {
        const Function& function = plain->catalog[id];
        if (function.fromHeader)
            continue;
        SCOPED_TRACE(function.symbol);
        const Journey expected = journeyIn(plain, id);
        const Exploration quick = fast(build, function.symbol);
        withSkipping += std::ranges::any_of(quick.compilation->dumps->functions, &FunctionRecord::skipped);
        EXPECT_EQ(quick.compilation->usedPreparedHeaders, isCpp);
        ASSERT_EQ(passesOf(*quick.journey), passesOf(expected));
        for (const StepId step : expected.timeline().steps().ids()) {
            const Step& actual = quick.journey->timeline()[step];
            EXPECT_EQ(actual.changed, expected.timeline()[step].changed) << actual.pass.name;
            ASSERT_EQ(withoutNumbering(codeOf(*actual.snapshot)),
                      withoutNumbering(codeOf(*expected.timeline()[step].snapshot)))
                << actual.pass.name;
        }
        EXPECT_EQ(withoutNumbering(instructionsOf(*quick.journey)), withoutNumbering(instructionsOf(expected)));

        const Exploration confirmed = explorer.check(quick, {function.symbol, {}, {}}, {});
        EXPECT_EQ(confirmed.compilation->dumps, quick.compilation->dumps) << "the check disagreed";
        EXPECT_EQ(symbolsOf(*confirmed.compilation), symbolsOf(*plain));
        if (function.emitted)
            EXPECT_EQ(instructionsOf(*confirmed.journey), plainCode.at(function.symbol));
        EXPECT_EQ(linkedPatterns(*confirmed.journey), linkedPatterns(expected));
    }
    EXPECT_GE(withSkipping, 4);
}

TEST_F(Shortcuts, TheCheckCatchesCodeThatSkippingChanged)
{
    // `%=` is a count of the instructions in the file so far.
    const Build build = buildOf(
        scratch.write("f.c",
                      "int a(int x) { return x * 3 + 1; }\nvoid b(void) { asm(\"movl $%=, %%eax\" ::: \"eax\"); }\n"),
        "-O2");
    const Exploration quick = fast(build, "b");
    EXPECT_FALSE(quick.compilation->isChecked);
    EXPECT_NE(instructionsOf(*quick.journey), plainInstructions(build).at("b"));
    const Exploration confirmed = checked(build, "b");
    EXPECT_NE(confirmed.compilation->dumps, quick.compilation->dumps);
    EXPECT_EQ(instructionsOf(*confirmed.journey), plainInstructions(build).at("b"));
}

TEST_F(Shortcuts, ALateWarningOrErrorInAnotherFunctionArrives)
{
    const QByteArray source =
        "void no(void) __attribute__((KIND(\"too late\")));\nint a(int x) { return x; }\nvoid b(void) { no(); }\n";
    const Build warns = buildOf(scratch.write("f.c", source), "-O2 -DKIND=warning");
    EXPECT_THAT(fast(warns, "a").compilation->diagnostics, IsEmpty());
    EXPECT_THAT(checked(warns, "a").compilation->diagnostics,
                ElementsAre(Field(&Diagnostic::message, HasSubstr("too late"))));

    const Exploration failed = checked(buildOf(scratch.path("f.c"), "-O2 -DKIND=error"), "a");
    EXPECT_EQ(failed.compilation->outcome, Outcome::Rejected);
    EXPECT_THAT(failed.compilation->failure.toStdString(), HasSubstr("too late"));
}

TEST_F(Shortcuts, AnIpaLogIsFetchedWhenItIsAskedFor)
{
    const Exploration exploration = fast(buildOf(casePath("22-inline-order.c"), "-O2"), "caller");
    EXPECT_FALSE(exploration.compilation->hasUnitLogs);
    EXPECT_THAT(explorer.logOf(*exploration.journey, stepOf(*exploration.journey, "ipa:inline"), {}),
                HasSubstr("Inlined big"));
    EXPECT_THAT(explorer.logOf(*exploration.journey, stepOf(*exploration.journey, "ipa:visibility"), {}),
                AllOf(HasSubstr("Symbol table"), Not(HasSubstr("basic block"))));
}

TEST_F(Shortcuts, PreparedHeadersFollowTheirHeadersAndFlags)
{
    std::ignore = scratch.write("h.h", "#pragma once\n#ifndef N\n#define N 11\n#endif\ninline int h() { return N; }\n");
    const QString file = scratch.write("f.cpp", "#include \"h.h\"\nint f() { return h(); }\n");
    const Build build = prepared(file, "-O2");
    EXPECT_TRUE(fast(build, "f").compilation->usedPreparedHeaders);
    EXPECT_THAT(codeAsText(fast(buildOf(file, "-O2 -DN=22"), "f")), HasSubstr("$22"));
    EXPECT_THAT(passesOf(*fast(build, "h").journey), Contains("tree:original"));

    std::ignore = scratch.write("h.h", "#pragma once\ninline int h() { return 33; }\n");
    EXPECT_THAT(codeAsText(fast(build, "f")), HasSubstr("$33"));
    explorer.forgetResults();
    const Exploration again = fast(prepared(file, "-O2"), "f");
    EXPECT_TRUE(again.compilation->usedPreparedHeaders);
    EXPECT_THAT(codeAsText(again), HasSubstr("$33"));
}

TEST_F(Shortcuts, AHeaderThatActsTwiceIsNotPrecompiled)
{
    std::ignore = scratch.write("guarded.h", "#pragma once\n");
    std::ignore =
        scratch.write("toggle.h", "#ifdef SEEN\n#undef N\n#define N 2\n#else\n#define SEEN\n#define N 1\n#endif\n");
    const Exploration exploration = fast(
        prepared(scratch.write("f.cpp", "#include \"guarded.h\"\n#include \"toggle.h\"\nint f() { return N * 50; }\n"),
                 "-O2"),
        "f");
    EXPECT_TRUE(exploration.compilation->usedPreparedHeaders);
    EXPECT_THAT(codeAsText(exploration), HasSubstr("$50"));
}

TEST_F(Shortcuts, AnErrorIsReportedAsThePlainCompileReportsIt)
{
    std::ignore = scratch.write("h.h", "#pragma once\ninline int h(int) { return 1; }\n");
    Build build = prepared(scratch.write("f.cpp", "#include \"h.h\"\nint f() { return h(); }\n"), "-O2");
    const Exploration exploration = fast(build, "f");
    EXPECT_FALSE(exploration.compilation->usedPreparedHeaders);
    EXPECT_THAT(exploration.compilation->compilerOutput.toStdString(), HasSubstr("In file included from f.cpp:1"));
}

TEST(LeadingIncludes, EndAtTheFirstOtherThing)
{
    EXPECT_EQ(
        leadingIncludes("/* a\n#include <no> */ # include <a> // b\n\n#include \"c d\"\n#define X\n#include <e>\n")
            .join(),
        "#include <a>\n#include \"c d\"\n");
    EXPECT_THAT(leadingIncludes("// \\\n#include <no>\n"), IsEmpty());
    EXPECT_THAT(leadingIncludes("#include NAME\n#include"), IsEmpty());
}

TEST_F(Shortcuts, TheCacheServesOnlyWhatIsStillTrue)
{
    std::ignore = scratch.write("late/n.h", "#define N 11\n");
    const QString file = scratch.write(
        "f.c",
        "#include \"n.h\"\n#if __has_include(\"extra.h\")\n#include \"extra.h\"\n#endif\nint f(void) { return N; }\n");
    const Build build = buildOf(file, "-O2 -Iearly -Ilate");
    letFilesAge();
    const JourneyPtr first = checked(build, "f").journey;
    checked(buildOf(file, "-O1 -Ilate"), "f");
    EXPECT_EQ(checked(build, "f").journey, first);

    for (const auto& [header, text] :
         std::vector<std::pair<QString, QByteArray>>{{"late/n.h", "#define N 22\n"},
                                                     {"early/n.h", "#define N 33\n"},
                                                     {"n.h", "#define N 44\n"},
                                                     {"extra.h", "#undef N\n#define N 55\n"}}) {
        std::ignore = scratch.write(header, text);
        letFilesAge();
        const Exploration fresh = checked(build, "f");
        EXPECT_THAT(codeAsText(fresh), HasSubstr("$" + text.right(3).trimmed().toStdString())) << header.toStdString();
        EXPECT_EQ(checked(build, "f").journey, fresh.journey);
    }
}

TEST_F(Shortcuts, TheCacheIsBounded)
{
    const QString file = scratch.write("f.c", "int f(void) { return N; }\n");
    std::vector<std::weak_ptr<const Compilation>> results;
    for (int number = 0; number < 40; ++number)
        results.emplace_back(checked(buildOf(file, "-O0 -DN=" + QString::number(number)), "f").compilation);
    EXPECT_TRUE(results.front().expired());
    EXPECT_FALSE(results[results.size() - 10].expired());
}

TEST_F(Shortcuts, ASmallFilesOtherFunctionsComeInOneRun)
{
    const Build build = buildOf(scratch.write("f.c", sharedStatics), "-O2");
    explorer.captureAllIfSmall(*checked(build, "first").compilation, {});
    const Exploration second = fast(build, "second");
    EXPECT_TRUE(second.compilation->isChecked);
    EXPECT_EQ(fast(build, "fourth").compilation, second.compilation);
}
