#include "Samples.h"
#include "dumps/GimpleReader.h"
#include "dumps/RtlReader.h"
#include "explain/GimpleExplanation.h"
#include "explain/InsnExplanation.h"
#include "links/Explainer.h"

#include <random>

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

Explanation ofGimple(const std::string& line)
{
    StatementPool pool;
    const Snapshot snapshot =
        readGimple("int f (int n, struct S * p)\n{\n  int i;\n  int twice;\n  long twice;\n  char * q;\n"
                   "  vector(4) int v;\n  int pretmp_9;\n  struct S result [value-expr: *<retval>];\n\n  " +
                       line + "\n}\n",
                   LocationMarks(), pool);
    return explainGimple(snapshot, GimpleScope(snapshot, true), snapshot.lines.endId().previous().previous());
}

Explanation ofInsn(const std::string& printed)
{
    StatementPool pool;
    return explainInsn(readRtl(printed, pool), StatementId(0), printed);
}

std::string withHead(const std::string& pattern)
{
    return "(insn 7 6 0 2 " + pattern + " -1\n     (nil))";
}

std::string meaningIn(const Explanation& explanation, const std::string& text)
{
    for (const Parts* parts : {&explanation.parts, &explanation.fullFormParts}) {
        if (const auto part = std::ranges::find(*parts, text, &Part::text); part != parts->end())
            return part->meaning.toString();
    }
    return {};
}

const std::vector<std::pair<std::string, std::string>> gimpleSentences{
    {"_2 = n_3(D) - i_1;", "Subtracts `i_1` from `n_3(D)`, and puts the result in `_2`."},
    {"q_4 = p_2(D) + 8;", "Adds `8` bytes to `p_2(D)`, and puts the result in `q_4`."},
    {"v_4 = v_2 * { 3, 3, 3, 3 };",
     "Multiplies `v_2` by (a vector of 4 copies of `3`), lane by lane, and puts the result in `v_4`."},
    {"_1 = (long unsigned int) i_5;", "Converts `i_5` to the type `long unsigned int`, and puts the result in `_1`."},
    {"_1 = -5;", "Sets `_1` to `-5`."},
    {"_1 = -i_5;", "Negates `i_5`, and puts the result in `_1`."},
    {"_1 = i_2 < 3 ? i_2 : 0;", "Takes `i_2` if `i_2` is less than `3`, otherwise `0`, and puts the result in `_1`."},
    {"p_2(D)->a[i_1].b = 0;",
     "Stores `0` in field `b` of element `i_1` of field `a` of the object that `p_2(D)` points to."},
    {"_9 = MEM[(int *)q_5 + -4B + ivtmp.8_1 * 4];", "Reads the memory at byte offset `-4` plus `ivtmp.8_1` times "
                                                    "`4` from the address in `q_5`, and puts the value in `_9`."},
    {"s = *.LC0;", "Reads the constant data at `.LC0`, and puts the value in `s`."},
    {"s ={v} {CLOBBER(eol)};", "Marks the end of the life of `s`."},
    {"# i_4 = PHI <i_1(6), 0(5)>",
     "Chooses the value of `i_4`: `i_1` if control came from block 6 and `0` if from block 5."},
    {"if (x u>= 0.0) goto <D.1>; else goto <D.2>;",
     "Tests whether `x` is at least `0.0` or one of them is NaN. If so, control goes to the label `<D.1>`, "
     "otherwise to the label `<D.2>`."},
    {"switch (n_1(D)) <default: <L5> [50.00%], case 1 ... 3: <L0> [25.00%], case 7: <L1> [25.00%]>",
     "Jumps by the value of `n_1(D)`: to `<L0>` for `1` to `3` and to `<L1>` for `7`. Any other value goes to "
     "`<L5>`."},
    {R"(_1 = printf ("%1, (b); c", &s.x); [tail call])",
     R"(Calls `printf` with the string `"%1, (b); c"` and (the address of field `x` of `s`), and puts the result in `_1`.)"},
    {"q (1);", "Calls `q` with `1`."},
    {"q_2(D) (1);", "Calls the function whose address is in `q_2(D)` with `1`."},
    {"_1 = *args#0_2(D).count;",
     "Reads field `count` of the memory that `args#0_2(D)` points to, and puts the value in `_1`."},
};

const std::vector<std::pair<std::string, std::string>> insnSentences{
    {"(parallel [(set (reg:SI 90) (plus:SI (mult:SI (reg:SI 91) (const_int 3 [0x3])) (const_int -1 [0xff]))) "
     "(clobber (reg:CC 17 flags))])",
     "Sets `r90` to (`r91` times `3`) minus `1`. It may also overwrite `flags`."},
    {"(set (reg:SI 0 ax) (mem:SI (plus:DI (reg:DI 5 di) (const_int 4 [0x4])) [1 p_1(D)->a+0 S4 A32]))",
     "Loads `ax` from the 4 bytes at address `di` plus `4`."},
    {"(set (reg:DI 0 ax) (mem/v:DI (const_int 40 [0x28]) [0 S1+0 S8 A64 AS1]))",
     "Loads `ax` from the volatile 8 bytes at address `40` in address space 1."},
    {"(set (mem:DI (pre_dec:DI (reg/f:DI 7 sp)) [0  S8 A8]) (reg:DI 3 bx))",
     "Pushes `bx` onto the stack, into the 8 bytes at the address in `sp`. Before the access, `sp` goes down by "
     "8."},
    {"(set (pc) (if_then_else (gtu (reg:CC 17 flags) (const_int 0 [0])) (pc) (label_ref 41)))",
     "If the comparison recorded in `flags` came out as “greater, unsigned”, it goes straight on. Otherwise it "
     "jumps to `L41`."},
    {"(set (pc) (if_then_else (eq (reg:CCO 17 flags) (const_int 0 [0])) (label_ref 41) (pc)))",
     "If the overflow flag in `flags` is set, it jumps to `L41`. Otherwise it goes straight on."},
    {"(set (reg:DI 92) (zero_extend:DI (subreg:QI (reg:SI 91) 0)))",
     "Sets `r92` to (byte 0 of `r91`) widened from 1 byte to 8 bytes with zeros."},
};

TEST(Explanations, AStatementIsPutIntoWordsFromItsOperands)
{
    for (const auto& [line, sentence] : gimpleSentences) {
        EXPECT_EQ(ofGimple(line).sentence.toString(), sentence);
        EXPECT_TRUE(ofGimple(line).sentence.isComplete()) << line;
    }
}

TEST(Explanations, AnInsnIsPutIntoWordsFromItsOperands)
{
    for (const auto& [pattern, sentence] : insnSentences) {
        EXPECT_EQ(ofInsn(withHead(pattern)).sentence.toString(), sentence);
        EXPECT_TRUE(ofInsn(withHead(pattern)).sentence.isComplete()) << pattern;
    }
}

TEST(Explanations, NamesAreLabelledByTheirDeclarations)
{
    const Explanation call =
        ofGimple("pretmp_9 = g.constprop.isra (n_1(D), i_2(D), twice_3(D), x_1, 4294967295, result_5(D), i);");
    EXPECT_THAT(meaningIn(call, "n_1(D)"), AllOf(HasSubstr("caller passed for the parameter `n`"), EndsWith("`int`.")));
    EXPECT_THAT(meaningIn(call, "i_2(D)"), HasSubstr("undefined"));
    EXPECT_THAT(meaningIn(call, "twice_3(D)"), AllOf(HasSubstr("default definition"), Not(HasSubstr("type"))));
    EXPECT_THAT(meaningIn(call, "result_5(D)"), AllOf(HasSubstr("entered"), Not(HasSubstr("type"))));
    EXPECT_THAT(meaningIn(call, "i"), AllOf(HasSubstr("memory"), Not(HasSubstr("type"))));
    EXPECT_THAT(meaningIn(call, "x_1"), AllOf(HasSubstr("global"), Not(HasSubstr("SSA"))));
    EXPECT_THAT(meaningIn(call, "pretmp_9"), HasSubstr("`pre` pass"));
    EXPECT_THAT(meaningIn(call, "4294967295"), EndsWith("−1."));
    EXPECT_THAT(meaningIn(call, ".constprop"), HasSubstr("constant arguments"));
    EXPECT_THAT(meaningIn(call, ".isra"), HasSubstr("simpler parameters"));
}

TEST(Explanations, TheFieldsOfAnInsnAreLabelled)
{
    const Explanation insn =
        ofInsn("(insn 12 9 0 2 (set (reg/v:V4SI 20 xmm0 [orig:93 b ] [93]) (reg:V4SI 94)) \"a {b}.c\":3:5 81 {*mov}\n"
               "     (expr_list:REG_DEAD (reg:V4SI 94)\n        (nil)))");
    EXPECT_THAT(meaningIn(insn, "12 9 0 2"), AllOf(StartsWith("`12` is its UID"), EndsWith("`2` is its block.")));
    EXPECT_THAT(meaningIn(insn, "xmm0"), AllOf(StartsWith("A hard register"), HasSubstr("`b`")));
    EXPECT_THAT(meaningIn(insn, "r94"), StartsWith("A pseudo register"));
    EXPECT_THAT(meaningIn(insn, ":V4SI"), HasSubstr("4 lanes, each an integer of 4 bytes"));
    EXPECT_THAT(meaningIn(insn, "81 {*mov}"), HasSubstr("machine description"));
    EXPECT_THAT(meaningIn(insn, "REG_DEAD"), EndsWith("last use of the value in `r94`."));
}

TEST(Explanations, WhatIsNotUnderstoodIsOnlyQuoted)
{
    const Explanation statement = ofGimple("_1 = NEW_EXPR <i_2, 3>;");
    EXPECT_EQ(statement.sentence.toString(), "Sets `_1` to the value of `NEW_EXPR <i_2, 3>`.");
    EXPECT_EQ(meaningIn(statement, "NEW_EXPR"), "");
    for (const Explanation& each : {statement, ofGimple("_1 = .NEW (i_2);"),
                                    ofInsn(withHead("(set (reg:SI 90) (unspec:SI [(reg:SI 91)] UNSPEC_NEW))")),
                                    ofInsn(withHead("(set (reg:QI 90) (eq:QI (reg:CCP 17 flags) (const_int 0 [0])))"))})
        EXPECT_FALSE(each.sentence.isComplete()) << each.sentence.toString();
}

TEST(Explanations, ADamagedLineStillGetsASentence)
{
    std::mt19937 random(7);
    const auto damaged = [&](std::string text) {
        const std::size_t at = random() % text.size();
        return random() % 2 ? text.erase(at, 1 + random() % 12)
                            : text.insert(at, text.substr(random() % text.size(), 4));
    };
    for (int round = 0; round < 400; ++round) {
        for (const auto& [line, sentence] : gimpleSentences)
            ASSERT_FALSE(ofGimple(damaged(line)).sentence.empty());
        for (const auto& [pattern, sentence] : insnSentences)
            ASSERT_FALSE(ofInsn(withHead(damaged(pattern))).sentence.empty());
    }
}

TEST(Explanations, ABranchNamesItsBlocksAndAnInstructionSpeaksThroughItsInsn)
{
    const Scratch scratch;
    const QString path = scratch.write("f.c", "void g(int);\nvoid f(int x) {\n  if (x > 3)\n    g(x);\n}\n");
    for (const auto& [compiler, jump, argument] :
         {std::tuple{"gcc", "jmp\tg", "`di`"}, {"aarch64-linux-gnu-gcc", "b\tg", "`x0`"}}) {
        const JourneyPtr journey = journeyOf(buildOf(path, "-O2", compiler));
        Explainer explainer(*journey);
        EXPECT_EQ(explainer.explain(StatementAt{stepOf(*journey, "cfg"), snapshotAt(*journey, "cfg").code().front()})
                      .sentence.toString(),
                  "Tests whether `x` is greater than `3`. If so, control goes to block 3, otherwise to block 4.");
        std::string sentence;
        for (const AsmLineId id : journey->assemblyLines()) {
            if (journey->compilation().assembly->lines[id].text.starts_with(jump))
                sentence = explainer.explain(id).sentence.toString();
        }
        EXPECT_THAT(sentence,
                    AllOf(StartsWith("Jumps to `g`, handing it "), HasSubstr(argument), HasSubstr("tail call")));
    }
}

struct Share {
    int complete = 0;
    int all = 0;

    void add(const Prose& sentence)
    {
        complete += int(sentence.isComplete());
        ++all;
    }
};

/// A sentence that leaves out one of its statement's names or registers says too little.
void addStep(const Journey& journey, StepId step, Share& share)
{
    const StepExplainer explainer(journey.timeline(), step);
    const Snapshot& snapshot = *journey.timeline()[step].snapshot;
    for (const StatementId id : snapshot.code()) {
        const Prose sentence = explainer.explain(id).sentence;
        const std::string words = sentence.toString();
        share.add(sentence);
        if (!sentence.isComplete() || snapshot[id].kind == StatementKind::InlineAsm ||
            words.find(" more") != std::string::npos || words.find("…") != std::string::npos ||
            words.find("no instruction") != std::string::npos || words.find("tail call") != std::string::npos)
            continue;
        for (const Name& name : snapshot[id].names)
            EXPECT_THAT(words, HasSubstr(std::string(name.in(snapshot[id].text)))) << snapshot[id].text;
    }
}

void expectFullSentences(const Build& build, int stride)
{
    std::map<std::string, Share> shares;
    forSampleOf(build, stride, [&](const Journey& journey) {
        for (const std::string pass :
             {"tree:gimple", "tree:ssa", "tree:optimized", "rtl:expand", "rtl:combine", "rtl:final-insns"}) {
            for (const StepId step : journey.timeline().named(pass))
                addStep(journey, step, shares[pass]);
        }
        Explainer explainer(journey);
        for (const AsmLineId id : journey.assemblyLines()) {
            if (journey.compilation().assembly->lines[id].kind == AsmLineKind::Instruction)
                shares["instructions"].add(explainer.explain(id).sentence);
        }
    });
    EXPECT_EQ(shares.size(), 7);
    for (const auto& [name, share] : shares) {
        std::printf("%-16s %d of %d\n", name.c_str(), share.complete, share.all);
        EXPECT_GT(share.all, 100) << name;
        EXPECT_GE(share.complete, share.all * 0.98) << name;
    }
}

TEST(Explanations, NearlyAllOfStbImageGetsAFullSentence)
{
    expectFullSentences(stbImage("-O2"), 16);
}

TEST(Explanations, NearlyAllOfStbImageOnAArch64GetsAFullSentence)
{
    expectFullSentences(stbImage("-O2", "aarch64-linux-gnu-gcc"), 16);
}

TEST(Explanations, NearlyAllOfAProgramOnTheStlGetsAFullSentence)
{
    expectFullSentences(buildOf(GIMLET_BENCH_INPUTS "/words.cpp", "-O2"), 1);
}

} // namespace
