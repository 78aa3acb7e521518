#include "explain/RegisterAllocation.h"

#include "Samples.h"
#include "dumps/AllocationLogs.h"
#include "dumps/PrintedInsns.h"
#include "ir/Text.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

/// More values live across a call than any target has registers for. `register` keeps them pseudos at -O0.
QByteArray spillingProgram()
{
    QString declarations;
    QString updates;
    QString sum = "0";
    for (int index = 0; index < 16; ++index) {
        declarations += QString("  register int v%1 = p[%1];\n").arg(index);
        updates += QString("    v%1 %2= v%3;\n").arg(index).arg(index % 2 ? "^" : "*").arg((index + 1) % 16);
        sum += QString(" - v%1").arg(index);
    }
    return ("int g(int);\nint f(int *p, int n) {\n" + declarations + "  while (n--) {\n    v0 += g(v1);\n" + updates +
            "  }\n  return " + sum + ";\n}\n")
        .toUtf8();
}

std::string logOf(const Journey& journey, const std::string& pass)
{
    const DumpPlace& log = journey.timeline()[stepOf(journey, pass)].log;
    return readRanges(log.file, log.ranges);
}

const Statement& insnAt(const Journey& journey, const RegisterAllocation& allocation, InsnPosition insn)
{
    return (*journey.timeline()[allocation.step].snapshot)[allocation.insns[insn]];
}

/// How the assembly of x86-64 or AArch64 spells a home, in any width.
QRegularExpression spellingOf(const Home& home)
{
    QString name = QString::fromStdString(home.name);
    if (home.kind == Home::Kind::Slot) {
        const QStringList parts = name.mid(1).chopped(1).split(' ');
        const QString offset = parts.size() == 1 ? QString() : (parts[1] == "-" ? "-" : "") + parts[2];
        return QRegularExpression(QString(R"([\s]%1\(%r%2\)|\[%2(, )?%1\])").arg(offset, parts[0]));
    }
    return QRegularExpression(name.startsWith('x') ? QString(R"(\b[xw]%1\b)").arg(name.mid(1))
                                                   : "%[er]?" + name + "d?\\b");
}

class Spilling : public TestWithParam<std::tuple<const char*, const char*>> {};

TEST_P(Spilling, EachPseudoIsWhereTheFinalCodeHasIt)
{
    const Scratch scratch;
    // These passes would move values to other registers after allocation.
    const QString flags = QString(std::get<1>(GetParam())) + " -fno-cprop-registers -fno-peephole2";
    const JourneyPtr journey =
        journeyOf(buildOf(scratch.write("f.c", spillingProgram()), flags, std::get<0>(GetParam())));
    const RegisterAllocation allocation = readRegisterAllocation(journey->timeline()).value();
    ASSERT_TRUE(allocation.isFinal);
    const LraLog lra = readLraLog(logOf(*journey, "reload"));
    std::map<InsnUid, QString> instructions;
    QString code;
    for (const PrintedLine& printed : journey->printedLines()) {
        const QString text = QString::fromStdString(journey->compilation().assembly->lines[printed.line].text) + '\n';
        instructions[(*journey->timeline()[*journey->timeline().lastRtl()].snapshot)[printed.insn.target].insn->uid] +=
            text;
        code += text;
    }

    std::set<std::string> inSlots;
    int checked = 0;
    for (const Pseudo& pseudo : allocation.pseudos) {
        SCOPED_TRACE(std::to_string(pseudo.number.value) + " in " + pseudo.home.name);
        ASSERT_THAT(pseudo.home.kind, AnyOf(Home::Kind::Register, Home::Kind::Slot));
        ASSERT_FALSE(pseudo.home.name.empty());
        if (pseudo.home.kind == Home::Kind::Slot) {
            inSlots.insert(pseudo.home.name);
            EXPECT_TRUE(code.contains(spellingOf(pseudo.home)));
        }
        for (const HalfInsn moment : pseudo.occurrences) {
            const InsnUid uid = insnAt(*journey, allocation, moment.insn).insn->uid;
            if (instructions.contains(uid) && !lra.operands.contains(uid)) {
                EXPECT_TRUE(instructions[uid].contains(spellingOf(pseudo.home))) << instructions[uid].toStdString();
                ++checked;
            }
        }
    }
    EXPECT_GE(inSlots.size(), 4);
    EXPECT_GT(checked, 40);
}

INSTANTIATE_TEST_SUITE_P(Targets, Spilling, Combine(Values("gcc", "aarch64-linux-gnu-gcc"), Values("-O0", "-O2")));

struct Tally {
    int pseudos = 0;
    int notTold = 0;
    int inSlots = 0;
    int slotsWithAddress = 0;
    int operands = 0;
    int moments = 0;
};

/// An insn that LRA left alone has the very register or slot where it had the pseudo.
void checkHomes(const Journey& journey, const RegisterAllocation& allocation, Tally& tally)
{
    const Step& reload = journey.timeline()[stepOf(journey, "reload")];
    const PrintedInsns printed(reload.printed);
    const LraLog lra = readLraLog(logOf(journey, "reload"));
    std::map<InsnUid, StatementId> untouched;
    for (const StatementId id : reload.snapshot->code()) {
        if (const InsnUid uid = (*reload.snapshot)[id].insn->uid; !lra.operands.contains(uid))
            untouched[uid] = id;
    }
    for (const Pseudo& pseudo : allocation.pseudos) {
        const Home& home = pseudo.home;
        ++tally.pseudos;
        tally.notTold += int(home.kind == Home::Kind::Unknown);
        tally.inSlots += int(home.kind == Home::Kind::Slot);
        tally.slotsWithAddress += int(home.kind == Home::Kind::Slot && !home.name.empty());
        for (const HalfInsn moment : pseudo.occurrences) {
            const Statement& before = insnAt(journey, allocation, moment.insn);
            const auto after = untouched.find(before.insn->uid);
            if (after == untouched.end() || home.name.empty() || contains(before.text, "subreg"))
                continue;
            const QString compact = QString::fromStdString((*reload.snapshot)[after->second].text).remove(":DI");
            EXPECT_TRUE(home.kind == Home::Kind::Slot
                            ? compact.contains(QString::fromStdString(home.name))
                            : contains(printed[after->second], ' ' + std::to_string(home.number) + ' ' + home.name))
                << journey.function().symbol << ": r" << pseudo.number.value << " in " << home.name << '\n'
                << printed[after->second];
            ++tally.operands;
        }
    }
}

/// IRA logs ranges of its own, from before it renames pseudos and adds copies. For the others they must be the same.
void checkRanges(const Journey& journey, const RegisterAllocation& allocation, Tally& tally)
{
    const IraLog ira = readIraLog(logOf(journey, "ira"));
    std::map<RegisterNumber, std::vector<std::pair<int, int>>> logged;
    for (const auto& [number, allocno] : ira.allocnos)
        logged[allocno.pseudo].insert(logged[allocno.pseudo].end(), allocno.ranges.begin(), allocno.ranges.end());
    for (const auto& [created, old] : ira.renamedFrom)
        logged.erase(old);
    for (const Pseudo& pseudo : allocation.pseudos) {
        for (const InsnPosition insn :
             logged.contains(pseudo.number) ? allocation.insns.ids() : IdRange<InsnPosition>()) {
            const auto point = ira.points.find(insnAt(journey, allocation, insn).insn->uid);
            if (point == ira.points.end())
                continue;
            const bool isLogged = std::ranges::any_of(logged[pseudo.number], [&](const std::pair<int, int>& range) {
                return range.first <= point->second + 1 && point->second <= range.second;
            });
            if (isLogged != pseudo.isLiveAt(insn)) {
                ADD_FAILURE() << journey.function().symbol << ": r" << pseudo.number.value << " at insn "
                              << point->first.value << ' ' << isLogged;
                break;
            }
            tally.moments += int(isLogged);
        }
    }
}

class StbAllocation : public TestWithParam<const char*> {};

TEST_P(StbAllocation, AgreesWithIrasRangesAndWithTheInsnsAfterReload)
{
    Tally tally;
    forSampleOf(stbImage("-O2", GetParam()), 16, [&](const Journey& journey) {
        const RegisterAllocation allocation = readRegisterAllocation(journey.timeline()).value();
        checkHomes(journey, allocation, tally);
        checkRanges(journey, allocation, tally);
    });
    std::printf(
        "%d pseudos, %d not told; %d in slots, %d of them with an address; %d operands and %d live places checked\n",
        tally.pseudos, tally.notTold, tally.inSlots, tally.slotsWithAddress, tally.operands, tally.moments);
    EXPECT_GT(tally.operands, 200);
    EXPECT_GT(tally.moments, 200);
    EXPECT_LE(tally.notTold, tally.pseudos / 50);
}

INSTANTIATE_TEST_SUITE_P(Targets, StbAllocation, Values("gcc", "aarch64-linux-gnu-gcc"));

} // namespace
