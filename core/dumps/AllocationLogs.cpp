#include "dumps/AllocationLogs.h"

#include "dumps/DumpLines.h"
#include "ir/Text.h"

namespace gimlet {
namespace {

/// Removes what stands before the next number, and the number.
std::optional<int> takeNextNumber(std::string_view& text)
{
    text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
    return takeNumber(text);
}

/// The numbers of a line that is `prefix` and at least `count` of them; none for any other line.
std::vector<int> numbersAfter(std::string_view line, std::string_view prefix, std::size_t count = 1)
{
    std::vector<int> numbers;
    if (!skip(line, prefix))
        return numbers;
    while (const std::optional<int> number = takeNextNumber(line))
        numbers.push_back(*number);
    return numbers.size() >= count ? numbers : std::vector<int>();
}

/// `7 [sp] 93`, where only hard registers have names.
template <class Visit>
void forEachRegister(std::string_view list, const Visit& visit)
{
    while (const std::optional<int> number = takeNextNumber(list))
        visit(RegisterNumber(*number), skip(list, " [") ? takeUntil(list, ']') : std::string_view());
}

class IraReader {
public:
    IraLog take() { return std::move(m_log); }

    void read(std::string_view line)
    {
        if (m_inDisposition && !line.empty() && isDigit(line.front()) && contains(line, ":r")) {
            readDisposition(line);
            return;
        }
        m_inDisposition = line == "Disposition:" || (m_inDisposition && line.empty());
        // The ranges are printed again with other points once they have been compressed.
        m_isCompressed = m_isCompressed || line.starts_with("Compressing live ranges");
        if (const auto insn = numbersAfter(line, "Insn ", 3); !insn.empty() && contains(line, "): point = "))
            m_log.points[InsnUid(insn[0])] = insn[2];
        else if (const auto ranges = numbersAfter(line, "a", 2);
                 !ranges.empty() && contains(line, "): [") && !m_isCompressed)
            readRanges(ranges[0], RegisterNumber(ranges[1]), line.substr(line.find("): [")));
        else if (const auto moved = numbersAfter(line, "Moving ranges of ", 4); !moved.empty())
            merge(moved[0], moved[2]);
        else if (const auto spilled = numbersAfter(line, "Moving spill/restore for ", 2); !spilled.empty())
            m_log.allocnos[spilled[0]].assignment.reset();
        else if (contains(line, "Creating newreg="))
            readRenaming(line);
    }

private:
    void readRanges(int allocno, RegisterNumber pseudo, std::string_view list)
    {
        Allocno& entry = m_log.allocnos[allocno];
        entry.pseudo = pseudo;
        const std::vector<int> points = numbersAfter(list, "");
        for (std::size_t at = 0; at + 1 < points.size(); at += 2)
            entry.ranges.emplace_back(points[at], points[at + 1]);
    }

    /// A loop with registers to spare is no region of its own.
    void merge(int from, int to)
    {
        if (const auto merged = m_log.allocnos.extract(from)) {
            std::vector<std::pair<int, int>>& ranges = m_log.allocnos[to].ranges;
            ranges.insert(ranges.end(), merged.mapped().ranges.begin(), merged.mapped().ranges.end());
        }
    }

    /// `17:r92  l0     3   16:r93  l0   mem`
    void readDisposition(std::string_view line)
    {
        while (const std::optional<int> allocno = takeNextNumber(line)) {
            const std::optional<int> pseudo = takeNextNumber(line);
            takeNextNumber(line);
            line = trimmedLeft(line);
            const std::optional<int> hard = takeNumber(line);
            if (!pseudo || (!hard && !skip(line, "mem")))
                return;
            Allocno& entry = m_log.allocnos[*allocno];
            entry = {RegisterNumber(*pseudo), std::move(entry.ranges), true, hard ? Assignment(*hard) : Assignment()};
        }
    }

    /// `3 vs parent -1:      Creating newreg=140 from oldreg=93`, or the second half alone.
    void readRenaming(std::string_view line)
    {
        const std::optional<int> created = numberAfter(line, "newreg=");
        const std::optional<int> old = numberAfter(line, "oldreg=");
        if (!created || !old)
            return;
        m_log.renamedFrom[RegisterNumber(*created)] = RegisterNumber(*old);
        if (const std::optional<int> hard = takeNumber(line); hard && line.starts_with(" vs parent"))
            m_log.renamedInto[RegisterNumber(*created)] = *hard < 0 ? Assignment() : Assignment(*hard);
    }

    IraLog m_log;
    bool m_inDisposition = false;
    bool m_isCompressed = false;
};

/// The `rN` in `{r123:SI=r123:SI^r94:SI;clobber flags:CC;}`.
std::vector<RegisterNumber> registersIn(std::string_view insn)
{
    std::vector<RegisterNumber> registers;
    for (std::size_t at = insn.find('r'); at != std::string_view::npos; at = insn.find('r', at + 1)) {
        std::string_view rest = insn.substr(at + 1);
        if (const std::optional<int> number = takeNumber(rest); number && (at == 0 || !isWordCharacter(insn[at - 1])))
            registers.emplace_back(*number);
    }
    return registers;
}

void readAssignment(std::string_view line, LraLog& log)
{
    if (const auto given = numbersAfter(line, "Assign ", 2); !given.empty()) {
        log.assignments[RegisterNumber(given[1])] = RegisterNumber(given[0]);
    } else if (const auto taken = numbersAfter(line, "Spill "); !taken.empty()) {
        const std::optional<int> other = numberAfter(line, " into hr");
        log.assignments[RegisterNumber(taken[0])] = other ? Assignment(*other) : Assignment();
    } else if (const auto freed = numbersAfter(line, "Spilling r"); !freed.empty()) {
        log.assignments[RegisterNumber(freed[0])].reset();
    } else if (const auto scratch = numbersAfter(line, "Change to class NO_REGS for r"); !scratch.empty()) {
        log.assignments[RegisterNumber(scratch[0])].reset();
    } else if (const auto changed = numbersAfter(line, "Changing pseudo "); !changed.empty()) {
        log.replaced.emplace(changed[0]);
    } else if (const auto removed = numbersAfter(line, "Removing equiv init insn "); !removed.empty()) {
        log.removedInitializers.emplace(removed[0]);
    } else if (const auto kept = numbersAfter(line, "Keep split ", 2); !kept.empty()) {
        log.split.emplace(kept[1]);
    }
}

} // namespace

IraLog readIraLog(std::string_view log)
{
    IraReader reader;
    while (!log.empty())
        reader.read(trimmed(takeUntil(log, '\n')));
    return reader.take();
}

LraLog readLraLog(std::string_view text)
{
    LraLog log;
    int slot = -1;
    while (!text.empty()) {
        std::string_view line = trimmed(takeUntil(text, '\n'));
        if (line.starts_with("********** Local #")) {
            log.isKnown = true;
        } else if (line.starts_with("Slot ") && contains(line, "):")) {
            ++slot;
            for (const int pseudo : numbersAfter(line.substr(line.find("):")), ""))
                log.slotOf[RegisterNumber(pseudo)] = slot;
        } else if (skip(line, ";;  regs ever live")) {
            forEachRegister(
                line, [&](RegisterNumber number, std::string_view name) { log.hardRegisterNames[number] = name; });
        } else if (const std::optional<int> uid = takeNumber(line)) {
            if (skip(line, ": "))
                log.operands[InsnUid(*uid)] = registersIn(line);
        } else {
            readAssignment(line, log);
        }
    }
    return log;
}

std::map<BlockIndex, LiveSets> readLiveSets(std::string_view chain)
{
    std::map<BlockIndex, LiveSets> sets;
    std::optional<int> block;
    for (DumpLines lines(chain); !lines.atEnd();) {
        std::string_view line = lines.peek() == '(' ? lines.nextRecord() : lines.next();
        if (skip(line, ";; basic block "))
            block = takeNumber(line);
        const bool isIn = skip(line, ";; lr  in");
        if (!block || !(isIn || skip(line, ";; lr  out")))
            continue;
        LiveSets& ofBlock = sets[BlockIndex(*block)];
        forEachRegister(line, [&](RegisterNumber number, std::string_view name) {
            if (name.empty())
                (isIn ? ofBlock.in : ofBlock.out).insert(number);
        });
    }
    return sets;
}

} // namespace gimlet
