#include "dumps/AssemblyReader.h"
#include "dumps/CompactRtl.h"
#include "dumps/DiagnosticReader.h"
#include "dumps/GimpleReader.h"
#include "dumps/GimpleStatementReader.h"
#include "dumps/RtlReader.h"
#include "dumps/RtxReader.h"
#include "dumps/VisitReader.h"
#include "ir/Symbol.h"
#include "ir/Text.h"
#include "support/Support.h"

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

/// Definitions get a `=` after them.
std::vector<std::string> namesIn(std::string_view text, const std::vector<Name>& names)
{
    std::vector<std::string> result;
    result.reserve(names.size());
    for (const Name& name : names)
        result.push_back(std::string(name.in(text)) + (name.role == NameRole::Definition ? "=" : ""));
    return result;
}

std::string compact(std::string_view pattern)
{
    return compactRtl(readRtx(pattern, 0).value().rtx).text;
}

} // namespace

TEST(GimpleStatement, HasItsKindLocationAndNames)
{
    const Statement store = readGimpleStatement("[f.c:5:8 discrim 2] [f.c:5:3] *out_8(D) = [f.c:5:9] a[i_2].x_1;", {});
    EXPECT_EQ(store.kind, StatementKind::Assignment);
    EXPECT_EQ(store.text, "*out_8(D) = a[i_2].x_1;");
    EXPECT_EQ(store.location.copy(), (Location{"f.c", 5, 8}));
    EXPECT_THAT(namesIn(store.text, store.names), ElementsAre("out_8(D)", "i_2"));

    const Statement assembly = readGimpleStatement(R"(__asm__("x_9" : "=r" x_2 : "0" x_1(D));)", {});
    EXPECT_THAT(namesIn(assembly.text, assembly.names), ElementsAre("x_2=", "x_1(D)"));

    const Statement phi = readGimpleStatement("# v_3 = PHI <[f.c:1:2] { 1, 2 }(4), w_5(D)(ab)(12)>", {});
    EXPECT_EQ(phi.location.copy(), std::nullopt);
    EXPECT_THAT(argumentsOf(phi),
                ElementsAre(FieldsAre("{ 1, 2 }", BlockIndex(4)), FieldsAre("w_5(D)", BlockIndex(12))));

    for (const auto& [text, kind] :
         std::map<std::string, StatementKind>{{"_1 = f (a, \" = \"); [tail call]", StatementKind::Call},
                                              {"_1 = (int) x_2(D);", StatementKind::Assignment},
                                              {"_1 = a_2(D);", StatementKind::Assignment},
                                              {"S::operator= (this_1(D), x);", StatementKind::Call},
                                              {"g ={v} {CLOBBER(eol)};", StatementKind::Assignment},
                                              {"<L3>:", StatementKind::Label},
                                              {"# DEBUG i => i_3", StatementKind::Debug},
                                              {"D.5 = *a.8", StatementKind::Pragma},
                                              {"what is this", StatementKind::NotUnderstood}})
        EXPECT_EQ(readGimpleStatement(text, {}).kind, kind) << text;
}

TEST(GimpleBody, KeepsAndCountsWhatItDoesNotUnderstand)
{
    StatementPool pool;
    const Snapshot snapshot = readGimple(
        "void f ()\n{\n  int g (int);\n\n"
        ";;   basic block 2, loop depth 0\n;;    pred:       ENTRY [always]  (FALLTHRU)\n"
        "  g (1);\n  SOME_FUTURE_THING <1>\n"
        ";;    succ:       2 [89.5% (guessed)]  count:1 (estimated locally, freq 0.8) (TRUE_VALUE,EXECUTABLE)\n"
        ";;                EXIT [never (adjusted)]  (ABNORMAL,EH) f.c:4:9\n\n}\n",
        {}, pool);
    EXPECT_THAT(codeOf(snapshot), ElementsAre("g (1);"));
    EXPECT_EQ(snapshot.notUnderstood, 1);
    EXPECT_EQ(snapshot[snapshot.blocks[1].lines.last.previous()].text, "SOME_FUTURE_THING <1>");
    const auto edge = [](BlockIndex to, const std::vector<EdgeKind>& kinds, int permille) {
        Edge expected;
        for (const EdgeKind kind : kinds)
            expected.add(kind);
        return FieldsAre(to, expected.kinds, Optional(permille));
    };
    EXPECT_THAT(snapshot.blocks[0].successors, ElementsAre(edge(BlockIndex(2), {EdgeKind::Fallthrough}, 1000)));
    EXPECT_THAT(snapshot.blocks[1].successors,
                ElementsAre(edge(BlockIndex(2), {EdgeKind::True}, 895),
                            edge(exitBlock, {EdgeKind::Abnormal, EdgeKind::Exception}, 0)));
}

TEST(Rtl, CompactFormKeepsTheTreesMeaning)
{
    EXPECT_EQ(
        compact("(set (reg:SI 0 ax [95]) (minus:SI (reg:SI 90 [ a ]) (plus:SI (reg:SI 91) (const_int -4 [0xfc]))))"),
        "ax:SI = r90:SI - (r91:SI - 4)");
    EXPECT_EQ(
        compact(
            "(set (reg:SI 1) (mult:SI (plus:SI (reg:SI 2) (reg:SI 3)) (lshiftrt:SI (reg:SI 4) (const_int 1 [0x1]))))"),
        "r1:SI = (r2:SI + r3:SI) * (r4:SI >>u 1)");
    EXPECT_EQ(compact("(call (mem:QI (symbol_ref:DI (\"_ZgtS\") [flags 0x41]  <function_decl # operator>>) [0 \"]\"[1] "
                      "S1 A8]) (const_int 0 [0]))"),
              "call _ZgtS");
    EXPECT_EQ(
        compact(
            "(parallel [(set (reg:XF 9 st(1)) (unspec:XF [(reg:XF 8 st)] UNSPEC_SIN)) (clobber (reg:CC 17 flags))])"),
        "st(1):XF = UNSPEC_SIN(st:XF)");
}

TEST(Rtl, TellsDefinitionsFromUses)
{
    const std::string_view text = "(parallel [(set (mem:DI (pre_dec:DI (reg/f:DI 7 sp))) (reg:DI 3 bx)) (set "
                                  "(subreg:SI (reg:DI 90) 0) (mem:SI (reg:DI 5 di)))])";
    const ParsedRtx parsed = readRtx(text, 0).value();
    EXPECT_THAT(namesIn(text, parsed.registers), ElementsAre("sp=", "bx", "90=", "di"));
    const CompactRtl printed = compactRtl(parsed.rtx);
    EXPECT_THAT(namesIn(printed.text, printed.registers), ElementsAre("sp=", "bx", "r90=", "di"));
}

TEST(Rtl, ABrokenChainOrInsnIsCounted)
{
    StatementPool pool;
    const std::string first = "(note 1 0 2 NOTE_INSN_DELETED)\n";
    const std::string insn = "(insn 2 1 0 2 (use (reg:SI 0 ax)) \"f.c\":3:1 -1\n     (nil))\n";
    const Snapshot whole = readRtl(first + insn, pool);
    EXPECT_EQ(whole.notUnderstood, 0);
    EXPECT_THAT(splitChain(first + insn), ElementsAre(trimmed(first), trimmed(insn)));
    EXPECT_EQ(readRtl(first, pool).notUnderstood, 1);
    EXPECT_EQ(readRtl(first + "(insn 2 1 0 2 (use (reg:SI 0\n", pool).notUnderstood, 1);
}

TEST(AssemblyReader, TiesUntaggedLinesToTheirTemplateOnly)
{
    const Assembly assembly =
        readAssembly("\t.type\tf, %function\nf:\n\tadd\tx0, x0, #4\t// x, tmp\t// 7\t[c=4 l=4]  *adddi3/1\n"
                     "\tsub\tx1, x1, #1\n\tbl\t_mcount\n.L2:\n\tnop\n\t.size\tf, .-f\n",
                     "//");
    EXPECT_THAT(assembly.lines[AsmLineId(2)],
                FieldsAre(AsmLineKind::Instruction, "add\tx0, x0, #4", InsnUid(7), "*adddi3", 1, std::nullopt));
    EXPECT_EQ(assembly.lines[AsmLineId(3)].insn, InsnUid(7));
    EXPECT_EQ(assembly.lines[AsmLineId(4)].insn, std::nullopt);
    EXPECT_EQ(assembly.lines[AsmLineId(6)].insn, std::nullopt);
    EXPECT_EQ(assembly.findFunction("f")->lines.size(), 7);
}

TEST(Symbols, AreShortenedForLists)
{
    EXPECT_EQ(
        shortSignature(demangled("_Z5tallyRKSt6vectorINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESaIS5_EE")),
        "tally(std::vector<std::string> const&)");
    EXPECT_EQ(shortSignature("int const& std::max<int>(int const&, int const&)"),
              "std::max<int>(int const&, int const&)");
    EXPECT_EQ(shortSignature(demangled("_ZN12_GLOBAL__N_11A1fEPS0_")), "A::f(A*)");
    EXPECT_EQ(shortSignature("F::operator char const*()"), "F::operator char const*()");
    EXPECT_EQ(shortSignature("non-virtual thunk to D::h()"), "non-virtual thunk to D::h()");
}

TEST(DiagnosticReader, ReadsPlacesAndSeverities)
{
    EXPECT_THAT(readDiagnostics("a: b.c: In function 'f':\na: b.c:3:5: error: bad: warning: x\ngcc: fatal error: "
                                "no\nf.c:9: warning: w [-Wx]\n"),
                ElementsAre(Diagnostic{Severity::Error, Location{"a: b.c", 3, 5}, "bad: warning: x"},
                            Diagnostic{Severity::Error, {}, "no"},
                            Diagnostic{Severity::Warning, Location{"f.c", 9, 0}, "w [-Wx]"}));
}

TEST(DumpIndex, FindsSectionsAcrossItsPieces)
{
    const Scratch scratch;
    const QByteArray section = "\n;; Function f (f, funcdef_no=0, decl_uid=5, cgraph_uid=1, symbol_order=0)\n\n"
                               "void f ()\n{\n  __asm__(\"\n}\n;; Function g (null)\n" +
                               QByteArray(700, 'x') + "\");\n}\n";
    const DumpFile dump =
        indexDump(scratch.write("u.015t.cfg", section.repeated(4000)).toStdString(), {PassFamily::Tree, "cfg"}, {});
    ASSERT_THAT(dump.sections, SizeIs(4001));
    for (std::size_t index = 1; index < dump.sections.size(); ++index) {
        ASSERT_THAT(dump.sections[index].bodies, SizeIs(1));
        ASSERT_EQ(dump.sections[index].bodies[0].range.end, std::int64_t(index) * section.size());
    }
}
