#include "links/Comparison.h"
#include "analysis/Diff.h"
#include "experiments/OptionalPasses.h"
#include "support/Support.h"

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

constexpr const char* source =
    "double g(double);\ndouble f(const int *a, int n, int *p) {\n  double s = 0.5;\n  *p = 1;\n  *p = 2;\n"
    "  for (int i = 0; i < n; i++)\n    s += a[i] > 3 ? g(s) : a[i];\n  return s;\n}\n";

class Comparing : public Test {
protected:
    [[nodiscard]] ComparisonPtr with(const Variation& variation, const Build& build)
    {
        const Result<ComparisonPtr> result = compare(explorer, journeyOf(build, "f"), variation, Check::Follows, {});
        if (!result)
            throw std::runtime_error(result.failure().message.toStdString());
        return *result;
    }

    [[nodiscard]] ComparisonPtr withEdited(const QByteArray& edited)
    {
        return with({.kept = plain}, buildOf(scratch.write("f.c", edited), "-O2"));
    }

    static std::string partingOf(const ComparisonPtr& comparison)
    {
        return comparison->firstDifference() ? comparison->passOf(*comparison->firstDifference()).toString() : "never";
    }

    Scratch scratch;
    Explorer explorer{cacheFolder()};
    Build plain = buildOf(scratch.write("f.c", source), "-O2");
};

} // namespace

TEST_F(Comparing, DebugInformationAndOtherNumbersAreNoDifference)
{
    const ComparisonPtr debug = with({.flags = words("-O2 -g")}, plain);
    EXPECT_EQ(partingOf(debug), "never");
    EXPECT_TRUE(debug->hasSameAssembly());

    const ComparisonPtr shifted =
        withEdited(QByteArray("double h(double x) { return x > 1 ? x * 7.25 : 0; }\n\n") + source);
    EXPECT_EQ(partingOf(shifted), "never");
    EXPECT_TRUE(shifted->hasSameAssembly());
}

TEST_F(Comparing, AnEditedConstantIsOneChangeAndShowsInTheAssembly)
{
    const ComparisonPtr comparison = withEdited("\n\n" + QByteArray(source).replace("0.5", "0.75"));
    EXPECT_EQ(partingOf(comparison), "tree:original");
    EXPECT_FALSE(comparison->hasSameAssembly());
    const auto at = [](const Journey& journey) { return journey.timeline()[stepOf(journey, "ssa")].snapshot; };
    EXPECT_THAT(diffOfBuilds(at(comparison->other()), at(comparison->present()), comparison->relocation()).changes(),
                ElementsAre(Field(&Match::kind, MatchKind::Modified)));
}

TEST_F(Comparing, ALaterPassMakesUpForOneThatIsLeftOut)
{
    const ComparisonPtr comparison = with({.without = PassId{PassFamily::Tree, "dse1"}}, plain);
    EXPECT_EQ(partingOf(comparison), "tree:dse1");
    EXPECT_FALSE(comparison->passes()[*comparison->firstDifference()].second);
    EXPECT_FALSE(comparison->passes().back().differs);
    EXPECT_THAT(comparison->summary().toStdString(), HasSubstr("end in the same assembly"));
}

TEST_F(Comparing, AnotherTargetPartsBeforeTheAssembly)
{
    const ComparisonPtr comparison = with({.compiler = "aarch64-linux-gnu-gcc"}, plain);
    EXPECT_FALSE(comparison->passes()[comparison->columnOf(stepOf(comparison->present(), "ssa"))].differs);
    EXPECT_TRUE(comparison->passes().back().differs);
}

TEST_F(Comparing, SaysWhyThereIsNothingToCompare)
{
    const JourneyPtr journey = journeyOf(plain);
    const auto failure = [&](const QString& flags) {
        return compare(explorer, journey, {.flags = words(flags)}, Check::Follows, {}).failure().message.toStdString();
    };
    EXPECT_THAT(failure("-fno-such-flag"), AllOf(HasSubstr("other build failed"), HasSubstr("-fno-such-flag")));
    EXPECT_THAT(failure("-Df=renamed"), HasSubstr("no function f"));
}

TEST_F(Comparing, EachPassThatIsOfferedCanBeLeftOut)
{
    const JourneyPtr journey = journeyOf(buildOf(scratch.path("f.c"), "-O3"));
    int offered = 0;
    for (const Step& step : journey->timeline().steps()) {
        if (!isOptional(step.pass))
            continue;
        ++offered;
        const Build other = Variation{.without = step.pass}.of(journey->compilation().build);
        EXPECT_EQ(compilePlainly(*journey->compilation().toolchain, other.input, {}).failure, QString())
            << step.pass.name;
    }
    EXPECT_GT(offered, 100);
    for (const char* needed : {"ssa", "expand", "reload", "pro_and_epilogue", "ce2", "split2"})
        EXPECT_FALSE(isOptional(journey->timeline()[stepOf(*journey, needed)].pass)) << needed;
}

TEST_F(Comparing, CodeThatOnlyLooksTheSameDiffersAtEveryPass)
{
    const auto between = [&](const QByteArray& text) {
        return with({.flags = words("-O2 -DK=2")}, buildOf(scratch.write("k.c", text), "-O2 -DK=1"));
    };
    for (const char* text : {"double f(double x) { return x * (K + 0.5); }\n",
                             "const char *f(void) { return K == 1 ? \"one\" : \"two\"; }\n",
                             "int g(int);\nint f(int x) { switch (x) { case K: return g(1); case 3 - K: return g(7) + "
                             "1; case 3: return g(5) * 3;\n"
                             "case 4: return g(x) - 2; case 5: return g(9) ^ 4; } return 0; }\n"}) {
        const ComparisonPtr comparison = between(text);
        EXPECT_EQ(std::ranges::count(comparison->passes(), false, &AlignedPass::differs), 0) << text;
        EXPECT_FALSE(comparison->hasSameAssembly()) << text;
    }
    EXPECT_FALSE(between("int f(int i) { static const int t[] = {4, K, 9}; return t[i]; }\n")->hasSameAssembly());
}
