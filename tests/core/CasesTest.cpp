// One test for each file in tests/cases, which does what the file's first line says.

#include "analysis/Names.h"
#include "ir/Text.h"
#include "support/Support.h"

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

/// Each case runs with the plugin and without it, since both must give the same.
class Cases : public TestWithParam<bool> {
protected:
    void load(const QString& file, const QString& flags)
    {
        Wanted wanted;
        wanted.file = true;
        const Build build = buildOf(casePath(file), flags, GetParam() ? "gcc" : m_scratch.compilerWithoutPlugins());
        m_compilation = compile(build, {wanted}, cacheFolder(), {});
        if (m_compilation->outcome != Outcome::Compiled || m_compilation->advice.isEmpty() != GetParam())
            throw std::runtime_error((m_compilation->failure + m_compilation->advice).toStdString());
    }

    [[nodiscard]] const Compilation& compilation() const { return *m_compilation; }
    [[nodiscard]] FunctionId id(const std::string& symbol) const
    {
        return m_compilation->catalog.withSymbol(symbol).value();
    }
    [[nodiscard]] const Function& function(const std::string& symbol) const
    {
        return m_compilation->catalog[id(symbol)];
    }
    [[nodiscard]] Journey journey(const std::string& symbol) const { return journeyIn(m_compilation, id(symbol)); }

private:
    Scratch m_scratch;
    CompilationPtr m_compilation;
};

INSTANTIATE_TEST_SUITE_P(, Cases, Bool(), [](const auto& info) { return info.param ? "Plugin" : "NoPlugin"; });

long countKind(const Snapshot& snapshot, StatementKind kind)
{
    return std::ranges::count(snapshot.lines, kind, [](const Line& line) { return line.statement->kind; });
}

long countEdges(const Snapshot& snapshot, EdgeKind kind)
{
    long count = 0;
    for (const Block& block : snapshot.blocks)
        count += std::ranges::count_if(block.successors, [&](const Edge& edge) { return edge.is(kind); });
    return count;
}

const Block& blockWith(const Snapshot& snapshot, std::string_view text)
{
    for (const Line& line : snapshot.lines) {
        if (line.block && contains(line.statement->text, text))
            return *snapshot.findBlock(*line.block);
    }
    throw std::runtime_error("no block has " + std::string(text));
}

struct Traced {
    std::string text;
    Evidence evidence;
    std::optional<InsnUid> insn;
    std::vector<std::string> statements;
};

std::vector<Traced> traced(const Journey& journey, std::string_view start = "")
{
    std::vector<Traced> result;
    for (const AsmLineId id : journey.assemblyLines()) {
        const AsmLine& line = journey.compilation().assembly->lines[id];
        if (line.kind != AsmLineKind::Instruction || !line.text.starts_with(start))
            continue;
        result.push_back({line.text, journey.evidenceFor(id), line.insn, {}});
        if (const auto insn = journey.insnOf(id)) {
            for (const auto& link : journey.origins().of(*journey.timeline().lastRtl(), insn->target).statements)
                result.back().statements.push_back(snapshotAt(journey, "optimized")[link.target].text);
        }
    }
    return result;
}

std::string logOf(const Journey& journey, const std::string& pass)
{
    const DumpPlace& log = journey.timeline()[stepOf(journey, pass)].log;
    return readRanges(log.file, log.ranges);
}

} // namespace

TEST_P(Cases, 01_OutlinedFunctionStartsItsOwnTimelineInOmpexp)
{
    load("01-omp-outlined.c", "-O2 -fopenmp");
    EXPECT_EQ(function("scale._omp_fn.0").origin, id("scale"));
    EXPECT_EQ(passesOf(journey("scale._omp_fn.0")).front(), "tree:ompexp");
    EXPECT_THAT(codeOf(snapshotAt(journey("scale._omp_fn.0"), "ompexp")), Contains(HasSubstr("* 2.0e+0")));
    const std::vector<std::string> parent = codeOf(snapshotAt(journey("scale"), "ompexp"));
    EXPECT_THAT(parent, Contains(HasSubstr("GOMP_parallel")));
    EXPECT_THAT(parent, Not(Contains(HasSubstr("* 2.0e+0"))));
}

TEST_P(Cases, 02_LateFunctionStartsAtFixupCfg3)
{
    load("02-parloops-late-function.c", "-O2 -ftree-parallelize-loops=2");
    const Journey late = journey("fill._loopfn.0");
    EXPECT_EQ(passesOf(late).front(), "tree:fixup_cfg3");
    EXPECT_GT(stepOf(late, "parloops2"), stepOf(late, "tree:pre"));
    EXPECT_EQ(late.function().origin, id("fill"));
}

TEST_P(Cases, 03_ClonesKnowTheirOriginsAndAPartIsNotTakenForItsParent)
{
    load("03-clones.c", "-O2 -fipa-cp-clone");
    EXPECT_THAT(symbolsOf(compilation()),
                ElementsAre("mul", "mul.constprop.0", "first", "first.isra.0", "guard", "use"));
    EXPECT_EQ(function("mul.constprop.0").origin, id("mul"));
    EXPECT_EQ(function("first.isra.0").origin, id("first"));
    const Journey guard = journey("guard");
    EXPECT_THAT(codeOf(snapshotAt(guard, "fnsplit")),
                AllOf(Contains(HasSubstr("guard.part.0 (")), Not(Contains("log_it (1);"))));
    EXPECT_THAT(logOf(guard, "fnsplit"), HasSubstr("log_it (1);"));
}

TEST_P(Cases, 04_ColdInstructionsBelongToTheirFunction)
{
    load("04-cold-part.c", "-O2");
    EXPECT_THAT(symbolsOf(compilation()), ElementsAre("check"));
    const std::vector<Traced> calls = traced(journey("check"), "call");
    ASSERT_THAT(calls, SizeIs(1));
    EXPECT_THAT(calls[0].statements, ElementsAre(StartsWith("fail (")));
}

TEST_P(Cases, 05_DestructorsAliasesAndThunksAreShownOnce)
{
    load("05-ctor-thunk.cpp", "-O2");
    EXPECT_THAT(symbolsOf(compilation()),
                UnorderedElementsAre("_ZN1AC2Ev", "_ZN1BC2Ev", "_ZN1DC2Ei", "_ZN1DD2Ev", "_ZN1DD0Ev", "_ZN1D1gEiz",
                                     "_ZThn16_N1D1gEiz", "_ZN1D1hEv", "_ZThn16_N1D1hEv"));
    EXPECT_THAT(function("_ZN1DC2Ei").aliases, ElementsAre("_ZN1DC1Ei"));
    EXPECT_THAT(function("_ZN1DD2Ev").aliases, ElementsAre("_ZN1DD1Ev"));
    EXPECT_THAT(codeOf(snapshotAt(journey("_ZN1DD0Ev"), "gimple")), Contains(HasSubstr("operator delete")));
    EXPECT_THAT(codeOf(snapshotAt(journey("_ZN1DD2Ev"), "gimple")), Not(Contains(HasSubstr("operator delete"))));
    EXPECT_THAT(passesOf(journey("_ZN1DD0Ev")), Not(Contains("tree:original")));

    const Journey thunk = journey("_ZThn16_N1D1gEiz");
    EXPECT_THAT(passesOf(thunk), IsEmpty());
    EXPECT_THAT(traced(thunk), AllOf(SizeIs(2), Each(Field(&Traced::evidence, Evidence::None))));
}

TEST_P(Cases, 06_IdenticalFunctionsAreMergedOrKeepOneTimeline)
{
    load("06-icf.c", "-O2");
    EXPECT_THAT(symbolsOf(compilation()), ElementsAre("one", "two", "both", "three", "four"));
    EXPECT_EQ(function("two").mergedInto, id("one"));
    EXPECT_FALSE(journey("two").timeline().lastRtl());
    const Journey four = journey("four");
    EXPECT_EQ(passesOf(four).front(), "tree:original");
    EXPECT_EQ(passesOf(four).back(), "rtl:final-insns");
    EXPECT_THAT(codeOf(snapshotAt(four, "icf")), Contains(HasSubstr("three (")));
}

TEST_P(Cases, 07_OddNamesAndOverloadsStayDistinct)
{
    load("07-header-names.cpp", "-O1");
    EXPECT_EQ(compilation().catalog.functions().size(), 8);
    EXPECT_EQ(function("_ZN1FcmEi").name, "F::operator,");
    EXPECT_THAT(compilation().catalog.named("over"), ElementsAre(id("_Z4overi"), id("_Z4overd")));
    EXPECT_THAT(compilation().catalog.named("over(double)"), ElementsAre(id("_Z4overd")));
    EXPECT_EQ(function("_ZZ4overiENKUliE_clEi").enclosing, id("_Z4overi"));
    for (const auto& [symbol, body] : std::map<std::string, std::string>{
             {"_ZNK1FclEi", "x + 1"}, {"_ZN1FcmEi", "x + 2"}, {"_Z4overd", "(int) x"}, {"_Z4overi", "call<"}}) {
        const Journey one = journey(symbol);
        EXPECT_TRUE(std::ranges::any_of(snapshotAt(one, "original").lines, [text = body](const Line& l) {
            return contains(l.statement->text, text);
        })) << symbol;
    }
}

TEST_P(Cases, 08_AssemblerNamesAndUtf8NamesFindTheirAssembly)
{
    load("08-asm-name.c", "-O2");
    EXPECT_EQ(function("real_name").name, "renamed");
    EXPECT_THAT(traced(journey("real_name"), "leal")[0].statements, Contains(HasSubstr("+ 1")));
    EXPECT_THAT(traced(journey("größe"), "leal")[0].statements, Contains(HasSubstr("* 5")));
}

TEST_P(Cases, 09_StringsThatImitateDumpsStayStrings)
{
    load("09-string-lookalike.c", "-O2");
    EXPECT_THAT(symbolsOf(compilation()), ElementsAre("strings"));
    const Journey strings = journey("strings");
    const Snapshot& optimized = snapshotAt(strings, "optimized");
    EXPECT_THAT(optimized.blocks, SizeIs(1 + 2));
    EXPECT_EQ(countKind(optimized, StatementKind::Call), 4);
    EXPECT_THAT(codeOf(optimized), Contains(R"(say ("[fake.c:1:2] goto <bb 7>; [50.00%] x_1 = PHI <a_2(3)>");)"));
    for (const Step& step : strings.timeline().steps()) {
        for (const Line& line : step.snapshot->lines)
            EXPECT_NE(line.statement->location.copy().value_or(Location()).file, "fake.c");
    }
}

TEST_P(Cases, 10_RawAsmTemplateIsOneStatement)
{
    load("10-asm-newlines.c", "-O2");
    EXPECT_THAT(symbolsOf(compilation()), ElementsAre("raw"));
    const Journey raw = journey("raw");
    EXPECT_EQ(countKind(snapshotAt(raw, "optimized"), StatementKind::InlineAsm), 1);
    EXPECT_THAT(traced(raw, "incl"),
                AllOf(SizeIs(2), Each(Field(&Traced::insn, Eq(std::nullopt))),
                      Each(Field(&Traced::statements, ElementsAre(HasSubstr(";; Function fake"))))));
    EXPECT_THAT(instructionsOf(raw), SizeIs(4));
}

TEST_P(Cases, 11_AwkwardFileNamesAreRecoveredExactly)
{
    load("11-line-paths.c", "-O2");
    const Journey paths = journey("paths");
    for (const char* pass : {"gimple", "optimized", "expand", "final-insns"}) {
        std::set<std::pair<std::string, int>> places;
        const Snapshot& snapshot = snapshotAt(paths, pass);
        for (const StatementId call : snapshot.code()) {
            if (snapshot[call].kind == StatementKind::Call || snapshot[call].kind == StatementKind::CallInsn)
                places.emplace(snapshot[call].location->file, snapshot[call].location->line);
        }
        EXPECT_THAT(places, UnorderedElementsAre(Pair("my dir/a:1:2] [b.c", 100), Pair(R"(C:\gen\q"x.y)", 7))) << pass;
    }
    EXPECT_EQ(paths.source().text().text(paths.source().anchorOf({"my dir/a:1:2] [b.c", 100, 7})->expression), "t(x)");
}

TEST_P(Cases, 12_OneLineHasSeveralBlocksAndPhisLoseTheirMarks)
{
    load("12-one-line-loop.c", "-O1");
    const Journey sum = journey("sum");
    const Snapshot& optimized = snapshotAt(sum, "optimized");
    EXPECT_GE(optimized.blocks.size(), 7U);
    EXPECT_THAT(codeOf(optimized),
                AllOf(Contains(MatchesRegex(R"(# s_[0-9]+ = PHI <s_[0-9]+\([0-9]+\), 0\([0-9]+\)>)")),
                      Each(Not(HasSubstr("12-one-line")))));
    std::set<std::string_view> calls;
    for (const StatementId call : optimized.code()) {
        if (optimized[call].kind == StatementKind::Call)
            calls.insert(sum.source().text().text(sum.source().anchorOf(*optimized[call].location)->expression));
    }
    EXPECT_THAT(calls, UnorderedElementsAre("t(i)", "t(-i)"));
}

TEST_P(Cases, 13_ExceptionEdgesAreThere)
{
    load("13-eh-edges.cpp", "-O2");
    const Journey guarded = journey("_Z7guardedi");
    const Snapshot& optimized = snapshotAt(guarded, "optimized");
    const auto isException = Truly([](const Edge& edge) { return edge.is(EdgeKind::Exception); });
    EXPECT_THAT(blockWith(optimized, "risky (").successors, UnorderedElementsAre(isException, Not(isException)));
    EXPECT_THAT(blockWith(optimized, "__cxa_rethrow").successors, ElementsAre(isException));
}

TEST_P(Cases, 14_AbnormalEdgesAndTheirNames)
{
    load("14-abnormal-edges.c", "-O2");
    EXPECT_GE(countEdges(snapshotAt(journey("interp"), "optimized"), EdgeKind::Abnormal), 2);
    const Journey jump = journey("jump");
    const Snapshot& optimized = snapshotAt(jump, "optimized");
    EXPECT_GE(countEdges(optimized, EdgeKind::Abnormal), 3);
    const auto increment =
        std::ranges::find_if(optimized.lines, [](const Line& l) { return l.statement->text.ends_with("(ab) + 1;"); });
    ASSERT_NE(increment, optimized.lines.end());
    EXPECT_THAT(std::string(increment->statement->definition()), MatchesRegex("x_[0-9]+"));
    ASSERT_THAT(increment->statement->names, SizeIs(2));
    EXPECT_TRUE(Names(optimized).contains(increment->statement->names[1].in(increment->statement->text)));
}

TEST_P(Cases, 15_SwitchHasSixEdgesAndItsTableIsOutsideAllBlocks)
{
    load("15-switch-table.c", "-O2");
    const Journey pick = journey("pick");
    EXPECT_THAT(blockWith(snapshotAt(pick, "optimized"), "switch (").successors, SizeIs(6));
    for (const char* pass : {"jump2", "final-insns"}) {
        const Snapshot& rtl = snapshotAt(pick, pass);
        const auto table =
            std::ranges::find(rtl.lines, StatementKind::JumpTable, [](const Line& l) { return l.statement->kind; });
        ASSERT_NE(table, rtl.lines.end());
        EXPECT_FALSE(table->block) << pass;
    }
    int rows = 0;
    for (const AsmLineId line : pick.assemblyLines()) {
        if (compilation().assembly->lines[line].kind == AsmLineKind::Data) {
            ++rows;
            EXPECT_FALSE(pick.insnOf(line));
        }
    }
    EXPECT_EQ(rows, 6);
}

TEST_P(Cases, 16_SubstitutedStatementsAreLinkedThroughTheirUser)
{
    load("16-ter-merge.c", "-O2");
    const Journey ter = journey("ter");
    for (const auto& [mnemonic, operation] : std::map<std::string, std::string>{
             {"imull", " * b_"}, {"addl", " + c_"}, {"xorl", " ^ 5"}, {"movl", "*out_"}}) {
        const Traced instruction = traced(ter, mnemonic).at(0);
        EXPECT_THAT(instruction.statements, ElementsAre(HasSubstr(operation)));
        EXPECT_EQ(instruction.evidence, Evidence::Exact);
    }
}

TEST_P(Cases, 17_CopiesOnAnEdgeAreCreditedToNoStatement)
{
    load("17-phi-edge-copies.c", "-O2");
    const Journey swap = journey("swap");
    const StepId expand = stepOf(swap, "expand");
    int copies = 0;
    for (const StatementId insn : swap.timeline()[expand].snapshot->code()) {
        if (swap.origins().of(expand, insn).purpose == Purpose::PhiCopy) {
            ++copies;
            EXPECT_THAT(swap.origins().of(expand, insn).statements, IsEmpty());
        }
    }
    EXPECT_EQ(copies, 3);
}

TEST_P(Cases, 18_NewUidsAreFollowedThroughTheLogs)
{
    load("18-uid-changes.c", "-O2");
    const Journey zero = journey("zero");
    EXPECT_THAT(traced(zero, "leal").at(0).statements, UnorderedElementsAre(HasSubstr(" * 4"), HasSubstr(" + a_")));
    const Traced zeroing = traced(zero, "xorl").at(0);
    EXPECT_THAT(zeroing.statements, ElementsAre("return 0;"));
    const Snapshot& before = snapshotAt(zero, "jump2");
    for (const StatementId insn : before.code())
        EXPECT_NE(before[insn].insn->uid, zeroing.insn);

    for (const char* mnemonic : {"addq", "adcq"}) {
        const Traced half = traced(journey("wide"), mnemonic).at(0);
        EXPECT_THAT(half.statements, Contains(HasSubstr(" + a_")));
        EXPECT_EQ(half.evidence, Evidence::Log);
    }
}

TEST_P(Cases, 19_AllLinesOfATemplateLinkToItsInsn)
{
    load("19-multiline-template.c", "-O2 -fstack-protector-all");
    std::map<InsnUid, int> lines;
    for (const Traced& instruction : traced(journey("cas")))
        ++lines[instruction.insn.value()];
    EXPECT_THAT(lines, Contains(Pair(_, 3)));
}

TEST_P(Cases, 20_NestedNamesakesStayApart)
{
    load("20-nested-functions.c", "-O0");
    EXPECT_THAT(symbolsOf(compilation()), ElementsAre("left", "inner.0", "right", "inner.1"));
    for (const auto& [symbol, sign] : std::map<std::string, std::string>{{"inner.0", " + "}, {"inner.1", " * "}}) {
        const Journey inner = journey(symbol);
        EXPECT_THAT(passesOf(inner), IsSupersetOf({"tree:original", "tree:gimple", "ipa:visibility"}));
        for (const Step& step : inner.timeline().steps()) {
            const auto computes = [text = sign](const Line& line) {
                return contains(line.statement->text, text) && contains(line.statement->text, "y");
            };
            EXPECT_TRUE(step.snapshot->form == Form::Rtl || std::ranges::any_of(step.snapshot->lines, computes))
                << symbol << step.pass.name;
        }
    }
}

TEST_P(Cases, 21_OnlyTheLastBodyIsTheIr)
{
    load("21-vect-log-copies.c", "-O3");
    const Journey add = journey("add");
    EXPECT_EQ(countKind(snapshotAt(add, "tree:pre"), StatementKind::Return), 1);
    EXPECT_THAT(logOf(add, "tree:pre"), HasSubstr("void add ("));
    EXPECT_LT(snapshotAt(add, "vect").code().size(), 150U);
    EXPECT_THAT(codeOf(snapshotAt(add, "vect")), Contains(HasSubstr("vect_")));
    EXPECT_GT(std::ranges::count(logOf(add, "vect"), '\n'), 500);
}

TEST_P(Cases, 22_AnInlinedCallNeverComesBack)
{
    load("22-inline-order.c", "-O2");
    const Journey caller = journey("caller");
    const StepId inlined = stepOf(caller, "ipa:inline");
    EXPECT_LT(stepOf(caller, "ipa:pure-const"), inlined);
    for (const StepId step : IdRange<StepId>{stepOf(caller, "gimple"), stepOf(caller, "expand")}) {
        const std::vector<std::string> code = codeOf(*caller.timeline()[step].snapshot);
        EXPECT_EQ(Value(code, Contains(StartsWith("big ("))), step < inlined) << caller.timeline()[step].pass.name;
    }
    EXPECT_THAT(function("sq").inlinedInto, ElementsAre(id("caller")));
}

TEST_P(Cases, 23_ASkippedPassIsSimplyAbsent)
{
    load("23-per-function-options.c", "-O2");
    EXPECT_THAT(passesOf(journey("quick")), Contains("rtl:combine"));
    EXPECT_THAT(passesOf(journey("slow")),
                AllOf(Not(Contains("rtl:combine")), Contains("tree:optimized"), Contains("rtl:final-insns")));
}

TEST_P(Cases, 24_LookalikesAreNoSsaNames)
{
    load("24-ssa-lookalikes.c", "-O0");
    const Journey look = journey("look");
    const Snapshot& optimized = snapshotAt(look, "optimized");
    const Names names(optimized);
    EXPECT_FALSE(names.contains("x_1"));
    EXPECT_TRUE(names.contains("x_1.0_1"));
    std::set<std::string_view> locals;
    for (const StatementId statement : optimized.code()) {
        if (optimized[statement].text.ends_with("->_2;"))
            EXPECT_THAT(optimized[statement].names, SizeIs(2));
        if (optimized[statement].definition().starts_with("v_"))
            locals.insert(optimized[statement].definition());
    }
    EXPECT_THAT(locals, SizeIs(2));
    EXPECT_FALSE(Names(snapshotAt(look, "gimple")).contains("v"));
}

TEST_P(Cases, 25_FortranFunctionsHaveTheirSymbolsAndGeneric)
{
    load("25-fortran.f90", "-O2");
    EXPECT_THAT(symbolsOf(compilation()), ElementsAre("__m_MOD_twice", "MAIN__", "main"));
    EXPECT_EQ(function("MAIN__").name, "demo");
    for (const char* symbol : {"__m_MOD_twice", "MAIN__", "main"}) {
        const Journey one = journey(symbol);
        EXPECT_TRUE(std::ranges::any_of(snapshotAt(one, "original").lines, [&](const Line& l) {
            return contains(l.statement->text, one.function().name + " (");
        }));
    }
    EXPECT_FALSE(QFile::exists(casePath("m.mod")));
}

TEST_P(Cases, 26_DataAloneHasAssemblyAndNoFunctions)
{
    load("26-no-functions.c", "-O2");
    EXPECT_THAT(symbolsOf(compilation()), IsEmpty());
    EXPECT_EQ(std::ranges::count(compilation().assembly->lines, "table:", &AsmLine::text), 1);
}

TEST_P(Cases, 27_ARenamedFunctionKeepsOneTimeline)
{
    load("27-renamed-midway.c", "-O2");
    if (compilation().toolchain->version.startsWith("11."))
        GTEST_SKIP() << "GCC 11 numbers these clones";
    EXPECT_THAT(symbolsOf(compilation()), UnorderedElementsAre("dot.default", "dot.avx2", "dot.resolver"));
    EXPECT_THAT(compilation().catalog.named("dot"), ElementsAre(id("dot.default")));
    EXPECT_EQ(function("dot.avx2").origin, id("dot.default"));
    EXPECT_EQ(passesOf(journey("dot.default")).front(), "tree:original");
    EXPECT_EQ(passesOf(journey("dot.default")).back(), "rtl:final-insns");
}
