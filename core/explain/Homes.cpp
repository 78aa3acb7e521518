#include "explain/Homes.h"

#include "dumps/AllocationLogs.h"
#include "dumps/CompactRtl.h"
#include "dumps/DumpFile.h"
#include "dumps/PrintedInsns.h"
#include "dumps/RegisterAnnotation.h"
#include "dumps/RtlReader.h"

#include <algorithm>

namespace gimlet {
namespace {

/// Each as `[sp + 16]`.
void collectSlotAddresses(const Rtx& rtx, std::set<std::string>& addresses)
{
    if (!isSpillSlot(rtx)) {
        for (const Rtx& operand : rtx.operands)
            collectSlotAddresses(operand, addresses);
        return;
    }
    std::string text = compactRtl(rtx).text;
    for (std::size_t at = text.find(':'); at != std::string::npos; at = text.find(':', at))
        text.erase(at, text.find_first_of(" ]),", at) - at);
    addresses.insert(text);
}

class HomeFinder {
public:
    HomeFinder(const Timeline& timeline, const RegisterAllocation& allocation)
        : m_allocation(allocation), m_insns(*timeline[allocation.step].snapshot),
          m_ira(readIraLog(textOf(timeline[allocation.step].log)))
    {
        for (const auto& [number, allocno] : m_ira.allocnos) {
            if (allocno.isDecided)
                m_allocnos[allocno.pseudo].push_back(&allocno);
        }
        if (const std::optional<StepId> reload = timeline.find({PassFamily::Rtl, "reload"})) {
            m_lra = readLraLog(textOf(timeline[*reload].log));
            findSlotAddresses(timeline[*reload]);
        }
    }

    [[nodiscard]] bool knowsReload() const { return m_lra.isKnown; }

    void settle(Pseudo& pseudo) const
    {
        pseudo.home = pseudo.chosenByIra = choiceOfIra(pseudo);
        if (!m_lra.isKnown)
            return;
        if (const auto changed = m_lra.assignments.find(pseudo.number); changed != m_lra.assignments.end())
            pseudo.home = homeOf(changed->second);
        if (const auto slot = m_lra.slotOf.find(pseudo.number); slot != m_lra.slotOf.end()) {
            const auto addresses = m_slotAddresses.find(slot->second);
            const bool isAgreed = addresses != m_slotAddresses.end() && addresses->second.size() == 1;
            pseudo.home = {Home::Kind::Slot, slot->second, isAgreed ? *addresses->second.begin() : std::string()};
        } else if (pseudo.home.kind != Home::Kind::Register) {
            pseudo.home = {isReplaced(pseudo) ? Home::Kind::Replaced : Home::Kind::Unknown};
        }
        pseudo.isSplit = pseudo.home.kind == Home::Kind::Register && m_lra.split.contains(pseudo.number);
    }

private:
    [[nodiscard]] InsnUid uidAt(HalfInsn moment) const { return m_insns[m_allocation.insns[moment.insn]].insn->uid; }

    [[nodiscard]] Home homeOf(Assignment assignment) const
    {
        if (!assignment)
            return {Home::Kind::Memory};
        const auto name = m_lra.hardRegisterNames.find(*assignment);
        return {Home::Kind::Register, assignment->value, name == m_lra.hardRegisterNames.end() ? "" : name->second};
    }

    [[nodiscard]] bool isReplaced(const Pseudo& pseudo) const
    {
        return m_lra.replaced.contains(pseudo.number) || std::ranges::any_of(pseudo.occurrences, [&](HalfInsn moment) {
                   return moment.isWriting && m_lra.removedInitializers.contains(uidAt(moment));
               });
    }

    /// The log has allocnos under the numbers from before the renaming. Which one became this pseudo shows from an
    /// insn that has it: only one of them is live there.
    [[nodiscard]] Home choiceOfIra(const Pseudo& pseudo) const
    {
        if (const auto told = m_ira.renamedInto.find(pseudo.number); told != m_ira.renamedInto.end())
            return homeOf(told->second);
        RegisterNumber original = pseudo.number;
        while (!m_allocnos.contains(original)) {
            const auto older = m_ira.renamedFrom.find(original);
            if (older == m_ira.renamedFrom.end() || older->second >= original)
                return {};
            original = older->second;
        }
        const std::vector<const Allocno*>& candidates = m_allocnos.at(original);
        if (original == pseudo.number && candidates.size() == 1)
            return homeOf(candidates.front()->assignment);
        for (const HalfInsn moment : pseudo.occurrences) {
            const auto insn = m_ira.points.find(uidAt(moment));
            if (insn == m_ira.points.end())
                continue;
            const auto covers = [point = insn->second + int(!moment.isWriting)](const std::pair<int, int>& range) {
                return range.first <= point && point <= range.second;
            };
            for (const Allocno* allocno : candidates) {
                if (std::ranges::any_of(allocno->ranges, covers))
                    return homeOf(allocno->assignment);
            }
        }
        return {};
    }

    /// The log numbers the slots but does not place them. An insn that had the pseudos of just one slot, and now has
    /// just one such address, does.
    void findSlotAddresses(const Step& reload)
    {
        std::map<InsnUid, std::vector<RegisterNumber>> operands;
        for (const Pseudo& pseudo : m_allocation.pseudos) {
            for (const HalfInsn moment :
                 m_lra.slotOf.contains(pseudo.number) ? pseudo.occurrences : std::vector<HalfInsn>())
                operands[uidAt(moment)].push_back(pseudo.number);
        }
        for (const auto& [uid, registers] : m_lra.operands)
            operands[uid] = registers;
        const PrintedInsns printed(reload.printed);
        for (const StatementId id : reload.snapshot->code()) {
            std::set<int> slots;
            for (const RegisterNumber number : operands[(*reload.snapshot)[id].insn->uid]) {
                if (const auto slot = m_lra.slotOf.find(number); slot != m_lra.slotOf.end())
                    slots.insert(slot->second);
            }
            std::set<std::string> addresses;
            if (const std::optional<ParsedRtx> pattern = slots.size() == 1 ? patternOf(printed[id]) : std::nullopt)
                collectSlotAddresses(pattern->rtx, addresses);
            if (addresses.size() == 1)
                m_slotAddresses[*slots.begin()].merge(addresses);
        }
    }

    const RegisterAllocation& m_allocation;
    const Snapshot& m_insns;
    IraLog m_ira;
    LraLog m_lra;
    std::map<RegisterNumber, std::vector<const Allocno*>> m_allocnos;
    std::map<int, std::set<std::string>> m_slotAddresses;
};

} // namespace

void findHomes(const Timeline& timeline, RegisterAllocation& allocation)
{
    const HomeFinder finder(timeline, allocation);
    allocation.isFinal = finder.knowsReload();
    for (Pseudo& pseudo : allocation.pseudos)
        finder.settle(pseudo);
}

} // namespace gimlet
