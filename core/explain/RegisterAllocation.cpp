#include "explain/RegisterAllocation.h"

#include "dumps/AllocationLogs.h"
#include "dumps/DumpFile.h"
#include "dumps/InsnFields.h"
#include "dumps/RegisterAnnotation.h"
#include "dumps/RtlReader.h"
#include "explain/Homes.h"
#include "explain/RtlLabels.h"

#include <algorithm>
#include <utility>

namespace gimlet {
namespace {

/// GCC prints which pseudos are live at the ends of each block. This follows them from there through its insns,
/// backwards: a read opens a range, and a write of the whole register closes it.
class RangeFinder {
public:
    void startBlock(const LiveSets& live, InsnPosition last)
    {
        for (const RegisterNumber number : live.out)
            m_open[number] = {{last, true}, {last, true}};
    }

    void addInsn(const InsnFields& insn, InsnPosition position)
    {
        m_accesses.clear();
        collect(insn.pattern, false, false);
        for (const Rtx& usage : insn.usage)
            collect(usage, false, false);
        for (const Access& access : m_accesses) {
            if (access.writes)
                note(access.number, {position, true});
        }
        for (const Access& access : m_accesses) {
            if (access.writes && !access.keepsRest && m_open.contains(access.number))
                m_pseudos[access.number].ranges.push_back(m_open.extract(access.number).mapped());
        }
        for (const Access& access : m_accesses) {
            if (access.reads)
                note(access.number, {position, false});
        }
    }

    /// What is open and yet not live here began with a write of a part.
    void endBlock(const LiveSets& live, InsnPosition first)
    {
        for (const auto& [number, range] : std::exchange(m_open, {}))
            m_pseudos[number].ranges.push_back(
                {live.in.contains(number) ? HalfInsn{first, false} : range.first, range.last});
    }

    std::vector<Pseudo> take()
    {
        std::vector<Pseudo> all;
        for (auto& [number, pseudo] : m_pseudos) {
            pseudo.number = number;
            std::ranges::sort(pseudo.occurrences);
            pseudo.occurrences.erase(std::unique(pseudo.occurrences.begin(), pseudo.occurrences.end()),
                                     pseudo.occurrences.end());
            pseudo.ranges = joined(std::move(pseudo.ranges));
            all.push_back(std::move(pseudo));
        }
        std::ranges::stable_sort(all, {}, [](const Pseudo& pseudo) { return pseudo.ranges.front().first; });
        return all;
    }

private:
    struct Access {
        RegisterNumber number;
        bool reads = false;
        bool writes = false;
        bool keepsRest = false;
    };

    static std::vector<LiveRange> joined(std::vector<LiveRange> ranges)
    {
        std::ranges::sort(ranges, {}, &LiveRange::first);
        std::vector<LiveRange> result;
        for (const LiveRange& range : ranges) {
            if (result.empty() || result.back().last.halves() + 1 < range.first.halves())
                result.push_back(range);
            result.back().last = std::max(result.back().last, range.last);
        }
        return result;
    }

    void note(RegisterNumber number, HalfInsn moment)
    {
        m_pseudos[number].occurrences.push_back(moment);
        m_open.try_emplace(number, LiveRange{moment, moment}).first->second.first = moment;
    }

    void collect(const Rtx& rtx, bool isWritten, bool keepsRest, bool isStepped = false)
    {
        if (const std::optional<RegisterNumber> number = pseudoOf(rtx)) {
            m_accesses.push_back({*number, !isWritten || isStepped, isWritten, keepsRest});
            m_pseudos[*number].mode = rtx.mode;
            m_pseudos[*number].variable = readRegisterAnnotation(rtx).variable;
            return;
        }
        const bool isNarrower = rtx.is("subreg") && !rtx.operands.empty() &&
                                sizeOfMode(rtx.mode).value_or(0) < sizeOfMode(rtx.operands.front().mode).value_or(1);
        keepsRest =
            keepsRest || isNarrower || rtx.is("strict_low_part") || rtx.is("zero_extract") || rtx.is("cond_exec");
        const bool steps = rtx.text.starts_with("pre_") || rtx.text.starts_with("post_");
        for (std::size_t index = 0; index < rtx.operands.size(); ++index)
            collect(rtx.operands[index], operandIsWritten(rtx, index, isWritten), keepsRest, steps);
    }

    std::map<RegisterNumber, Pseudo> m_pseudos;
    std::map<RegisterNumber, LiveRange> m_open;
    std::vector<Access> m_accesses;
};

} // namespace

bool Pseudo::isLiveAt(InsnPosition insn) const
{
    return std::ranges::any_of(
        ranges, [&](const LiveRange& range) { return range.first.insn <= insn && insn <= range.last.insn; });
}

std::optional<RegisterAllocation> readRegisterAllocation(const Timeline& timeline)
{
    const std::optional<StepId> step = timeline.find({PassFamily::Rtl, "ira"});
    if (!step)
        return std::nullopt;
    const Snapshot& snapshot = *timeline[*step].snapshot;
    const std::string chain = textOf(timeline[*step].printed);
    const std::vector<std::string_view> printed = splitChain(chain);
    const std::map<BlockIndex, LiveSets> liveSets = readLiveSets(chain);
    if (liveSets.empty() || int(printed.size()) != snapshot.lines.size())
        return std::nullopt;

    RegisterAllocation allocation{*step};
    RangeFinder finder;
    for (const Block& block : snapshot.blocks) {
        const InsnPosition first = allocation.insns.endId();
        for (const StatementId id : block.lines) {
            if (snapshot[id].isCode())
                allocation.insns.add(id);
        }
        if (first == allocation.insns.endId())
            continue;
        const auto live = liveSets.find(block.index);
        if (live == liveSets.end())
            return std::nullopt;
        finder.startBlock(live->second, allocation.insns.endId().previous());
        for (InsnPosition at = allocation.insns.endId().previous(); at >= first; at = at.previous()) {
            if (const std::optional<InsnFields> insn = readInsnFields(printed[std::size_t(allocation.insns[at].value)]))
                finder.addInsn(*insn, at);
        }
        finder.endBlock(live->second, first);
    }
    for (Pseudo& pseudo : finder.take())
        allocation.pseudos.add(std::move(pseudo));
    findHomes(timeline, allocation);
    return allocation;
}

} // namespace gimlet
