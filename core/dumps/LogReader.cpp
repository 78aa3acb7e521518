#include "dumps/LogReader.h"

#include "dumps/DumpLines.h"
#include "dumps/GimpleStatementReader.h"
#include "dumps/RtlReader.h"
#include "ir/Text.h"

#include <algorithm>
#include <utility>

namespace gimlet {
namespace {

std::vector<InsnUid> uidsIn(std::string_view text)
{
    std::vector<InsnUid> uids;
    while (!text.empty()) {
        if (const std::optional<int> uid = isDigit(text.front()) ? takeNumber(text) : std::nullopt)
            uids.emplace_back(*uid);
        else
            text.remove_prefix(1);
    }
    return uids;
}

/// The UID of an insn in GCC's short form: `   34: r112:SI=r101:SI`.
std::optional<InsnUid> uidOfShortInsn(std::string_view line)
{
    line = trimmedLeft(line);
    const std::optional<int> uid = takeNumber(line);
    return uid && line.starts_with(": ") ? std::optional(InsnUid(*uid)) : std::nullopt;
}

/// GCC's dataflow code logs each insn that is made or deleted. The passes' own messages stand between those lines
/// and say which of them belong together.
class RtlLogReader {
public:
    LogFacts read(std::string_view log)
    {
        for (DumpLines lines(log); !lines.atEnd();) {
            const std::string_view line = lines.next();
            if (line.starts_with(";;") || line.starts_with('('))
                continue;
            if (line.empty() || line.starts_with("Conversion succeeded"))
                close();
            else if (isSpace(line.front()) || isDigit(line.front()))
                readIndented(line);
            else if (!readInsnEvent(line) && !readRewrite(line))
                readBlockEvent(line);
        }
        close();
        return std::move(m_facts);
    }

private:
    enum class Open { Nothing, Split, Conversion, Reload, Save, TailMerge };

    void close()
    {
        m_open = Open::Nothing;
        m_made.clear();
    }

    void open(Open what, Derivation derivation)
    {
        m_facts.derivations.push_back(std::move(derivation));
        m_open = what;
    }

    bool readInsnEvent(std::string_view line)
    {
        if (skip(line, "scanning new insn with uid = ")) {
            const InsnUid uid(takeNumber(line).value_or(0));
            // A split first makes its insns and then deletes the old ones; what is made after that is not its own.
            if (m_open == Open::Split && m_facts.derivations.back().from.empty()) {
                m_facts.derivations.back().to.push_back(uid);
            } else {
                m_open = m_open == Open::TailMerge ? m_open : Open::Nothing;
                m_made.push_back(uid);
            }
        } else if (skip(line, "deleting insn with uid = ")) {
            noteDeleted(InsnUid(takeNumber(line).value_or(0)));
        } else if (skip(line, "changing bb of uid ")) {
            m_rehomed = InsnUid(takeNumber(line).value_or(0));
        } else {
            return false;
        }
        return true;
    }

    void noteDeleted(InsnUid uid)
    {
        if (m_open == Open::TailMerge) {
            m_facts.tailMerges.back().removed.push_back(uid);
        } else if (m_open == Open::Split || m_open == Open::Conversion) {
            std::vector<InsnUid>& from = m_facts.derivations.back().from;
            if (std::ranges::find(from, uid) == from.end())
                from.push_back(uid);
        }
    }

    bool readRewrite(std::string_view line)
    {
        if (line.starts_with("Splitting with gen_")) {
            close();
            open(Open::Split, {Derivation::Kind::Split, {}, {}, std::string(line.substr(line.find("gen_")))});
        } else if (line.starts_with("if-conversion succeeded")) {
            open(Open::Conversion, {Derivation::Kind::Split, {}, std::exchange(m_made, {})});
        } else if (skip(line, "allowing combination of insns ")) {
            addMerge(uidsIn(line));
        } else if (skip(line, "propagating insn ")) {
            m_propagation = uidsIn(line);
        } else if (line.starts_with("updating insn ") && m_propagation.size() == 2) {
            if (uidsIn(line) == std::vector{m_propagation.back()})
                addMerge(std::exchange(m_propagation, {}));
        } else if (skip(line, "PRE: redundant insn ") && !m_made.empty()) {
            open(Open::Nothing, {Derivation::Kind::Split, {InsnUid(takeNumber(line).value_or(0))}, {m_made.back()}});
        } else {
            return false;
        }
        return true;
    }

    /// The last of `insns` survives and does the work of all.
    void addMerge(std::vector<InsnUid> insns)
    {
        if (insns.size() < 2)
            return;
        const InsnUid survivor = insns.back();
        insns.pop_back();
        open(Open::Nothing, {Derivation::Kind::Merge, std::move(insns), {survivor}});
    }

    void readBlockEvent(std::string_view line)
    {
        if (skip(line, "Duplicated ")) {
            skip(line, "bb ");
            m_facts.blockCopies.push_back({BlockIndex(takeNumber(line).value_or(0)), m_made});
            close();
        } else if (line.starts_with("Cross jumping from bb ")) {
            m_facts.tailMerges.push_back({{}, BlockIndex(numberAfter(line, " to bb ").value_or(0))});
            m_open = Open::TailMerge;
        } else if (m_open == Open::TailMerge && line.starts_with("deleting block ")) {
            close();
        }
    }

    /// The register allocator prints an insn, a line that ends in `before:` or `after:`, and then the new insns.
    void readIndented(std::string_view line)
    {
        if (const std::optional<InsnUid> uid = uidOfShortInsn(line)) {
            if (m_open == Open::Reload)
                m_facts.derivations.back().to.push_back(*uid);
            else if (m_open == Open::Save)
                m_facts.savesAndRestores.push_back(*uid);
            else
                m_lastQuoted = *uid;
        } else if (line.ends_with(" before:") || line.ends_with(" after:")) {
            if (contains(line, "save") || contains(line, "split") || contains(line, "restore"))
                m_open = Open::Save;
            else
                open(Open::Reload, {Derivation::Kind::Reload, {m_lastQuoted}, {}});
        } else if (line.starts_with("  from ")) {
            if (const std::optional<int> block = numberAfter(line, " to "))
                m_facts.blockChanges.emplace_back(m_rehomed, BlockIndex(*block));
        }
    }

    LogFacts m_facts;
    Open m_open = Open::Nothing;
    /// New insns that no message has claimed yet.
    std::vector<InsnUid> m_made;
    std::vector<InsnUid> m_propagation;
    InsnUid m_lastQuoted;
    InsnUid m_rehomed;
};

} // namespace

LogFacts readExpandLog(std::string_view log, const LocationMarks& marks)
{
    LogFacts facts;
    std::optional<BlockIndex> block;
    bool statementIsOpen = false;
    for (DumpLines lines(log); !lines.atEnd();) {
        std::string_view line = lines.next();
        if (skip(line, ";; Generating RTL for gimple basic block ")) {
            block = BlockIndex(takeNumber(line).value_or(0));
            statementIsOpen = false;
        } else if (line == ";;") {
            break;
        } else if (block && skip(line, ";; ")) {
            facts.expansions.push_back(
                {*block, std::make_shared<const Statement>(readGimpleStatement(line, marks)), {}});
            statementIsOpen = true;
        } else if (const std::optional<InsnUid> uid = statementIsOpen ? uidOfCodeInsn(line) : std::nullopt) {
            facts.expansions.back().insns.push_back(*uid);
        } else if (line.starts_with("Inserting a ") && contains(line, " copy on edge ")) {
            ++facts.edgeCopyCount;
        } else if (const std::string_view name = takeUntil(line, ' ');
                   !block && line.starts_with("replace with --> ")) {
            facts.substitutedNames.emplace_back(name);
        }
    }
    return facts;
}

LogFacts readRtlLog(std::string_view log)
{
    return RtlLogReader().read(log);
}

} // namespace gimlet
