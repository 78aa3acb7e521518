#include "experiments/OptionalPasses.h"
#include "session/Bisector.h"
#include "support/Support.h"

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

constexpr const char* punning = R"(#include <stdio.h>
__attribute__((noipa)) int before(int *a) { *a = 2; return *a; }
__attribute__((noipa)) int pun(int *a, float *b) { *a = 1; *b = 0; return *a; }
__attribute__((noipa)) int after(int *a) { *a = 3; return *a; }
int main(void) { int x; printf("%d %d %d\n", before(&x), pun(&x, (float *)&x), after(&x)); }
)";

constexpr const char* correctC = R"(#include <stdio.h>
#include <string.h>
struct point { int x, y; };
static inline __attribute__((always_inline)) int twice(int x) { return 2 * x; }
static int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
static int kind(int x) { switch (x % 5) { case 0: return 7; case 1: return 3; case 2: return 9; case 3: return 4; default: return 1; } }
static struct point moved(struct point p, int by) { p.x += by; p.y -= by; return p; }
int main(int argc, char **argv) {
  int a[64], sum = 0; double mean = 0; char text[16]; int sized[argc + 3];
  for (int i = 0; i < 64; i++) a[i] = twice(i) * argc;
  for (int i = 0; i < 64; i++) sum += a[i] > 20 ? a[i] : kind(i);
  for (int i = 0; i < argc + 3; i++) mean += (sized[i] = i) / 4.0;
  strcpy(text, "gim"); strcat(text, "let");
  struct point p = moved((struct point){1, 2}, gcd(sum, 12));
  printf("%d %.2f %s %zu %d %d\n", sum, mean, text, strlen(text), p.x, p.y);
  return 3;
}
)";

constexpr const char* correctCpp = R"(extern "C" int printf(const char*, ...);
struct Guard { int n; ~Guard() { printf("~%d ", n); } };
struct Shape { virtual int area() const = 0; virtual ~Shape() {} };
struct Square : Shape { int s; Square(int s) : s(s) {} int area() const override { if (s > 2) throw s; return s * s; } };
template <class F> int sum(int n, F f) { Guard g{n}; int t = 0; for (int i = 0; i < n; i++) t += f(i); return t; }
int main(int argc, char**) {
  for (int n = 2; n < 5 + argc; n += 2) {
    try { printf("%d ", sum(n, [](int i) { Square q(i); const Shape& s = q; return s.area(); })); }
    catch (int side) { printf("caught %d ", side); }
  }
}
)";

class Bisecting : public Test {
protected:
    [[nodiscard]] Result<Bisection> search(const QByteArray& source, const QString& flags = "-O2",
                                           const QString& test = {}) const
    {
        return bisect(toolchain, buildOf(scratch.write("f.c", source), flags).input, words(test), {});
    }

    [[nodiscard]] QString script(const QByteArray& body) const
    {
        QString path = scratch.write("script", "#!/bin/sh\n" + body);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        return path;
    }

    void expectRightAtEveryCut(const QString& name, const QByteArray& source, const QString& flags,
                               const Behaviour& right) const
    {
        Trials trials(toolchain, buildOf(scratch.write(name, source), flags).input, {}, {});
        const std::vector<PassId> passes = *optionalPassesOf(toolchain, {});
        EXPECT_GT(passes.size(), 120U);
        for (int cut = 0; cut <= int(passes.size()); ++cut) {
            const Result<QByteArray> assembly = trials.assemblyWith(flagsForCut(passes, cut));
            const Result<Behaviour> behaviour = assembly ? trials.behaviourOf(*assembly) : assembly.failure();
            ASSERT_TRUE(behaviour) << cut << ": " << behaviour.failure().message.toStdString();
            EXPECT_EQ(*behaviour, right) << cut << ": " << behaviour->output.constData();
        }
    }

    Scratch scratch;
    Toolchain toolchain = *findToolchain("gcc", cacheFolder(), {});
};

} // namespace

TEST_F(Bisecting, NamesThePassAndTheFunctionThatExposeAStrictAliasingViolation)
{
    const Bisection found = *search(punning);
    EXPECT_EQ(found.pass(), (PassId{PassFamily::Tree, "fre1"}));
    EXPECT_THAT(found.functions, ElementsAre("pun"));
    EXPECT_EQ(found.without.output, "2 0 3\n");
    EXPECT_EQ(found.with.output, "2 1 3\n");
    EXPECT_THAT(scratch.entries(), ElementsAre("f.c"));
}

TEST_F(Bisecting, RunsTheUsersTestInPlaceOfTheProgram)
{
    EXPECT_EQ(search(punning, "-O2", script("\"$2\" | grep -q '2 0'") + " first {}")->pass()->name, "fre1");
    EXPECT_EQ(search(punning, "-O2", script("\"$1\" | grep -q '3$'"))->verdict, Bisection::Verdict::NoDifference);
    EXPECT_THAT(search(punning, "-O2", "./missing").failure().message.toStdString(),
                HasSubstr("./missing could not be started"));
}

TEST_F(Bisecting, SaysSoIfTheEndsAgreeOrTheResultIsNotRepeatable)
{
    EXPECT_THAT(describe(*search(punning, "-O2 -fno-strict-aliasing")).toStdString(), HasSubstr("do not differ"));
    const Bisection erratic =
        *search("#include <stdio.h>\n#include <unistd.h>\nint main(void) { printf(\"%d\", getpid()); }\n");
    EXPECT_FALSE(erratic.pass());
    EXPECT_THAT(describe(erratic).toStdString(), HasSubstr("not repeatable"));
    EXPECT_THAT(search("int f(void) { return 0; }\n").failure().message.toStdString(), HasSubstr("no function main"));
}

TEST_F(Bisecting, NeverBlamesABuildThatFails)
{
    // This compiler refuses the one build that would tell fre1 from the pass after it.
    toolchain.driver =
        script("case \"$*\" in *-fdisable-tree-fre1*) ;; *-fdisable-tree-evrp*) exit 1;; esac\nexec gcc \"$@\"\n");
    const Bisection found = *search(punning);
    EXPECT_EQ(found.verdict, Bisection::Verdict::Undecided);
    EXPECT_THAT(found.suspects, ElementsAre(Field(&PassId::name, "fre1"), Field(&PassId::name, "evrp")));
    EXPECT_EQ(found.skipped, 1);
}

TEST_F(Bisecting, StartsFromTheFirstCutThatBuilds)
{
    const Bisection found = *search(
        QByteArray(punning) + "void absent(void);\nvoid unused(void) {  int t[2] = {0, 1}; if (t[0]) absent(); }\n");
    EXPECT_GT(found.neededToBuild, 0);
    EXPECT_EQ(found.pass()->name, "fre1");
}

TEST_F(Bisecting, ACorrectCProgramIsRightAtEveryCut)
{
    for (const char* level : {"-O2", "-O3 -funroll-loops"})
        expectRightAtEveryCut("f.c", correctC, level, {Ending::Exited, 3, "3977 1.50 gimlet 6 2 1\n"});
}

TEST_F(Bisecting, ACorrectCppProgramWithExceptionsIsRightAtEveryCut)
{
    expectRightAtEveryCut("f.cpp", correctCpp, "-O2", {Ending::Exited, 0, "~2 1 ~4 caught 3 "});
}
