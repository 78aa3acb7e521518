#include "source/SourceFile.h"
#include "support/Support.h"

#include <QDir>

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

constexpr const char* threeFunctions =
    "int out(int);\nint a(int x) { return out(x) + 1; }\nint b(int x) { return out(x) * 7; }\n"
    "int c(int x) { return out(x) - 9; }\n";

std::vector<std::string> captured(const Compilation& compilation)
{
    std::vector<std::string> symbols;
    for (const Function& function : compilation.catalog.functions()) {
        if (function.record->captured)
            symbols.push_back(function.symbol);
    }
    return symbols;
}

CompilationPtr compileAll(const Build& build)
{
    Wanted wanted;
    wanted.file = true;
    return compile(build, {wanted}, cacheFolder(), {});
}

} // namespace

TEST(Capture, AFunctionThatWasInlinedAsACloneLeadsToItsCaller)
{
    const Scratch scratch;
    const QByteArray source = R"(void out(int *); int table[9];
static void fill(int *a, int n) { for (int i = 0; i < n; i++) { out(a + i); out(a); out(a + 2); out(a + n); } }
int main(void) { out(0); fill(table, 9); }
)";
    for (const QString& compiler : {testedCompiler(), scratch.compilerWithoutPlugins()}) {
        for (const char* name : {"f.c", "f.cpp"}) {
            const CompilationPtr compilation = compileAll(buildOf(scratch.write(name, source), "-O2", compiler));
            const Catalog& catalog = compilation->catalog;
            EXPECT_THAT(catalog.heirsOf(catalog.named("fill").at(0)), Contains(catalog.withSymbol("main").value()));
        }
    }
}

TEST(Capture, ThePluginDumpsOnlyWhatIsWantedYetNamesAll)
{
    const Scratch scratch;
    const Build build = buildOf(scratch.write("f.c", threeFunctions), "-O2");
    const std::vector<std::pair<FunctionQuery, std::string>> queries{
        {{"b", {}, {}}, "b"}, {{}, "a"}, {{{}, {}, build.source->text().line(4).begin}, "c"}};
    for (const auto& [query, symbol] : queries) {
        const CompilationPtr compilation = compile(build, {query.wanted(*build.source)}, cacheFolder(), {});
        EXPECT_THAT(symbolsOf(*compilation), ElementsAre("a", "b", "c"));
        EXPECT_THAT(captured(*compilation), ElementsAre(symbol));
        const auto combine =
            std::ranges::find(compilation->dumps->files, PassId{PassFamily::Rtl, "combine"}, &DumpFile::pass);
        EXPECT_THAT(combine->sections, SizeIs(2));
    }
}

TEST(Capture, WithoutPluginHeadersGivesTheSameAndNamesThePackage)
{
    const Scratch scratch;
    const QString file = scratch.write("f.c", threeFunctions);
    const JourneyPtr fast = journeyOf(buildOf(file, "-O2"), "b");
    const JourneyPtr slow = journeyOf(buildOf(file, "-O2", scratch.compilerWithoutPlugins()), "b");
    EXPECT_THAT(slow->compilation().advice.toStdString(), ContainsRegex("package gcc-[0-9]+-plugin-dev "));
    EXPECT_EQ(slow->function().location, fast->function().location);
    ASSERT_EQ(passesOf(*slow), passesOf(*fast));
    for (const StepId step : fast->timeline().steps().ids())
        EXPECT_EQ(codeOf(*slow->timeline()[step].snapshot), codeOf(*fast->timeline()[step].snapshot));
}

TEST(Capture, AnUnsavedBufferCompilesAsItsFileWould)
{
    const Scratch scratch;
    const QByteArray edited = "#include \"beside.h\"\nint f(void) { return sizeof __FILE__ + 100 * sizeof "
                              "__BASE_FILE__ + 10000 * HEADER + __FILE__[4]; }\n";
    std::ignore = scratch.write("some dir/beside.h", "enum { HEADER = sizeof __FILE__ };\n");
    Build build = buildOf(scratch.write("some dir/name.c", edited), "-O2");
    build.input.folder = scratch.path();
    build.input.path = "some dir/name.c";
    const std::vector<std::string> expected = plainInstructions(build).at("f");

    std::ignore = scratch.write("some dir/name.c", "int f(void) { return 0; }\n");
    build.input.isOnDisk = false;
    EXPECT_EQ(instructionsOf(*journeyOf(build, "f")), expected);
    EXPECT_NE(plainInstructions(build).at("f"), expected);
    QFile::remove(scratch.path("some dir/name.c"));
    EXPECT_EQ(instructionsOf(*journeyOf(build, "f")), expected);
}

TEST(Capture, FindsTheProfileThatTheUsersCommandWould)
{
    const QByteArray program =
        "#include <stdio.h>\n__attribute__((noinline)) int f(int n) {\n  int s = 0;\n"
        "  for (int i = 0; i < n; i++) { if (i % 1000 == 999) s += printf(\"x\"); else s += i; }\n  return s;\n}\n"
        "int main(int argc, char **argv) { return f(argc * 50000) == 1; }\n";
    for (const QString folder : {"", "=profiles"}) {
        const Scratch scratch;
        Build build = buildOf(scratch.write("p.c", program), "-O2 -Werror=missing-profile -fprofile-use" + folder);
        for (const QString& command : QStringList{testedCompiler() + " -O2 -c p.c -fprofile-generate" + folder,
                                                  testedCompiler() + " p.o -fprofile-generate -o p", scratch.path("p")})
            ASSERT_TRUE(
                runProcess({words(command).front(), words(command).mid(1), scratch.path(), {{"PWD", scratch.path()}}})
                    .succeeded());
        const std::vector<std::string> expected = plainInstructions(build).at("f");
        EXPECT_NE(expected, plainInstructions(buildOf(scratch.path("p.c"), "-O2")).at("f"));
        EXPECT_EQ(instructionsOf(*journeyOf(build, "f")), expected);
        build.input.bytes = program + "// edited\n";
        build.input.isOnDisk = false;
        EXPECT_EQ(instructionsOf(*journeyOf(build, "f")), expected);
    }
}

TEST(Capture, WritesNothingBesideTheUsersFile)
{
    const Scratch scratch;
    const Build build =
        buildOf(scratch.write("f.c", threeFunctions), "-O2 -c -o f.o -MD -MF f.d -save-temps --coverage -fstack-usage "
                                                      "-fdump-tree-cfg=cfg.txt -fopt-info-all=notes -aux-info aux");
    EXPECT_EQ(compileAll(build)->outcome, Outcome::Compiled);
    EXPECT_EQ(scratch.entries(), QStringList{"f.c"});
}

TEST(Capture, DeletesItsDumpsWithTheResult)
{
    const Scratch scratch;
    CompilationPtr compilation = compileAll(buildOf(scratch.write("f.c", threeFunctions), "-O2"));
    const std::filesystem::path dump = compilation->dumps->files.front().path;
    EXPECT_TRUE(exists(dump));
    compilation.reset();
    EXPECT_FALSE(exists(dump.parent_path()));
}

TEST(Capture, DebugInformationChangesNoLink)
{
    const QString file = casePath("12-one-line-loop.c");
    const JourneyPtr plain = journeyOf(buildOf(file, "-O2"));
    const JourneyPtr debug = journeyOf(buildOf(file, "-O2 -g -fverbose-asm"));
    ASSERT_EQ(instructionsOf(*debug), instructionsOf(*plain));
    ASSERT_EQ(debug->printedLines().size(), plain->printedLines().size());
    for (std::size_t index = 0; index < plain->printedLines().size(); ++index)
        EXPECT_EQ(debug->evidenceFor(debug->printedLines()[index].line),
                  plain->evidenceFor(plain->printedLines()[index].line));
    for (const Step& step : debug->timeline().steps())
        EXPECT_EQ(step.snapshot->notUnderstood, 0) << step.pass.name;
}

TEST(SourceFile, SavingKeepsTheBytesOfLinesThatWereNotEdited)
{
    const QByteArray original = "\xEF\xBB\xBF"
                                "a\r\nb\n\r\nc\rd";
    EXPECT_EQ(normalizedText(original), "a\nb\n\nc\nd");
    EXPECT_EQ(encodedLike(normalizedText(original), original), original);
    EXPECT_EQ(encodedLike("new\na\nb\n\nc\nd!", original), "\xEF\xBB\xBF"
                                                           "new\r\na\r\nb\n\r\nc\rd!");
}
