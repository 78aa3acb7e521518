#include "dumps/RtlReader.h"

#include "dumps/CompactRtl.h"
#include "dumps/DumpLines.h"
#include "dumps/GraphReader.h"
#include "dumps/LocationMarks.h"
#include "dumps/RtxReader.h"
#include "ir/Text.h"

#include <array>

namespace gimlet {
namespace {

/// `(insn:TI 12 9 13 2 (set ...` is the head, the numbers and the body.
struct Record {
    StatementKind kind = StatementKind::NotUnderstood;
    std::string_view head;
    std::string_view body;
    InsnUid uid;
    InsnUid previous;
    InsnUid next;

    [[nodiscard]] bool isCode() const { return kind < StatementKind::Label; }
};

StatementKind kindOfHead(std::string_view head)
{
    static constexpr std::array<std::pair<std::string_view, StatementKind>, 8> kindsByCode{{
        {"(insn", StatementKind::Insn},
        {"(note", StatementKind::Note},
        {"(jump_insn", StatementKind::JumpInsn},
        {"(call_insn", StatementKind::CallInsn},
        {"(code_label", StatementKind::Label},
        {"(barrier", StatementKind::Note},
        {"(debug_insn", StatementKind::Debug},
        {"(jump_table_data", StatementKind::JumpTable},
    }};
    const std::string_view code = head.substr(0, head.find_first_of("/:"));
    for (const auto& [spelling, kind] : kindsByCode) {
        if (code == spelling)
            return kind;
    }
    return StatementKind::NotUnderstood;
}

std::optional<Record> splitRecord(std::string_view text)
{
    Record record;
    record.head = text.substr(0, text.find(' '));
    record.kind = kindOfHead(record.head);
    std::string_view rest = text.substr(record.head.size());
    const auto takeField = [&rest]() -> std::optional<int> {
        return skip(rest, " #") ? 0 : skip(rest, " ") ? takeNumber(rest) : std::nullopt;
    };
    const std::optional<int> uid = takeField();
    const std::optional<int> previous = takeField();
    const std::optional<int> next = takeField();
    if (record.kind == StatementKind::NotUnderstood || !uid || !previous || !next)
        return std::nullopt;
    if (record.isCode() && rest.size() > 1 && isDigit(rest[1]))
        takeField();
    record.body = rest;
    record.uid = InsnUid(*uid);
    record.previous = InsnUid(*previous);
    record.next = InsnUid(*next);
    return record;
}

/// A pseudo register, a label or a constant's label: another run of GCC may give it another number.
bool isNumbered(const Rtx& rtx)
{
    if (!rtx.is("symbol_ref") || rtx.operands.empty())
        return (rtx.is("reg") && rtx.operands.size() == 1) || rtx.is("label_ref");
    std::string_view quoted = rtx.operands.front().text;
    return skip(quoted, "\"") && isNumberedData(takeUntil(quoted, '"'));
}

Fingerprints fingerprintsOf(const Rtx& rtx)
{
    // A label reference gains a mode when its insn is recognized, which changes nothing that the insn does.
    const Hash head = mix(hashOf(std::string_view(rtx.text)),
                          rtx.is("label_ref") ? 0 : hashOf(std::string_view(rtx.mode)), rtx.operands.size());
    Fingerprints result{0, head, head, head};
    for (const Rtx& operand : rtx.operands) {
        const Fingerprints part = fingerprintsOf(operand);
        result.text = mix(result.text, part.text);
        result.shape = mix(result.shape, part.shape);
    }
    result.variables = result.shape = isNumbered(rtx) ? head : result.shape;
    return result;
}

std::string onOneLine(std::string_view text)
{
    std::string result;
    while (!text.empty())
        result.append(result.empty() ? "" : " ").append(trimmed(takeUntil(text, '\n')));
    return result;
}

Statement notUnderstood(std::string_view text)
{
    Statement statement;
    statement.text = text;
    return statement;
}

/// Reads what follows the pattern: `"f.c":3:5 80 {*movdi_internal}`.
void readTrailer(std::string_view trailer, Statement& statement)
{
    skip(trailer, " ");
    if (std::optional<LocationMarks::Mark> mark = LocationMarks::rtlMark(trailer)) {
        statement.location = std::move(mark->location);
        trailer.remove_prefix(mark->length);
    }
    trailer = takeUntil(trailer, '\n');
    takeUntil(trailer, '{');
    statement.insn->patternName = takeUntil(trailer, '}');
}

Statement readInsn(const Record& record)
{
    Statement statement;
    statement.kind = record.kind;
    statement.insn = Insn{record.uid, {}, {}};
    if (record.kind == StatementKind::Label) {
        statement.text = "L" + (record.uid == InsnUid(0) ? "#" : std::to_string(record.uid.value)) + ":";
    } else if (!record.isCode()) {
        statement.text =
            onOneLine(std::string(record.head.substr(1)).append(record.body.substr(0, record.body.rfind(')'))));
    } else if (std::optional<ParsedRtx> parsed = readRtx(record.body, 1)) {
        CompactRtl compact = compactRtl(parsed->rtx);
        statement.text = std::move(compact.text);
        statement.names = std::move(compact.registers);
        readTrailer(record.body.substr(parsed->end), statement);
        statement.fingerprints = fingerprintsOf(parsed->rtx);
        statement.fingerprints.location = hashOf(statement.location.copy());
        statement.insn->traits = traitsOf(parsed->rtx);
    } else {
        statement.kind = StatementKind::NotUnderstood;
        statement.text = onOneLine(record.body);
    }
    return statement;
}

Hash contentOf(const Statement& insn)
{
    return mix(Hash(insn.insn->uid.value), Hash(insn.kind), insn.fingerprints.text, insn.fingerprints.location,
               hashOf(std::string_view(insn.text)), hashOf(std::string_view(insn.insn->patternName)));
}

/// Calls `comment` for each of GCC's comments, and `entry` for all else: one for each line of the snapshot.
template <class Comment, class Entry>
void walkChain(std::string_view text, const Comment& comment, const Entry& entry)
{
    for (DumpLines lines(text); !lines.atEnd();) {
        const std::string_view next = lines.peek() == '(' ? lines.nextRecord() : lines.next();
        if (next.starts_with(";;"))
            comment(next);
        else if (!trimmed(next).empty())
            entry(next);
    }
}

/// After `alignments` GCC has no graph, but the notes that began its blocks are still there.
void followBlockNotes(const Record& record, const Snapshot& snapshot, GraphReader& graph)
{
    if (snapshot.hasGraph || record.isCode())
        return;
    if (record.kind == StatementKind::Label || record.head.starts_with("(barrier")) {
        graph.endBlock();
    } else if (const std::optional<int> index = numberAfter(record.body, "[bb ");
               index && record.body.ends_with("NOTE_INSN_BASIC_BLOCK)")) {
        const bool labelled = !snapshot.lines.empty() && snapshot.lines.back().statement->kind == StatementKind::Label;
        graph.startBlock(BlockIndex(*index), labelled ? snapshot.lines.endId().previous() : snapshot.lines.endId());
    }
}

template <class ReadStatement>
Snapshot readRecords(std::string_view text, StatementPool& pool, const ReadStatement& readStatement)
{
    Snapshot snapshot = pool.emptySnapshot(Form::Rtl);
    GraphReader graph(snapshot);
    std::optional<Record> last;
    const auto addEntry = [&](std::string_view entry) {
        const std::optional<Record> record = splitRecord(entry);
        if (!record) {
            graph.add({pool.add(notUnderstood(entry))});
            return;
        }
        // Each insn names its neighbours, so a misread cannot go unnoticed.
        if (last && (last->next != record->uid || record->previous != last->uid))
            ++snapshot.notUnderstood;
        last = record;
        followBlockNotes(*record, snapshot, graph);
        graph.add({readStatement(*record)});
    };
    walkChain(
        text, [&](std::string_view comment) { graph.readComment(comment); }, addEntry);
    if (last && last->next != InsnUid(0))
        ++snapshot.notUnderstood;
    graph.finish();
    return snapshot;
}

} // namespace

Snapshot readRtl(std::string_view chain, StatementPool& pool)
{
    return readRecords(chain, pool, [&pool](const Record& record) {
        const Hash key = mix(hashOf(record.head), hashOf(record.body), Hash(record.uid.value));
        return pool.get(key, [&] {
            const Statement insn = readInsn(record);
            return pool.share(contentOf(insn), insn);
        });
    });
}

std::vector<std::string_view> splitChain(std::string_view chain)
{
    std::vector<std::string_view> entries;
    walkChain(
        chain, [](std::string_view) {}, [&](std::string_view entry) { entries.push_back(entry); });
    return entries;
}

std::optional<ParsedRtx> patternOf(std::string_view printed)
{
    const std::optional<Record> record = splitRecord(printed);
    if (!record || !record->isCode())
        return std::nullopt;
    return readRtx(printed, printed.size() - record->body.size() + 1);
}

std::optional<Snapshot> readFinalInsns(std::string_view section, const Snapshot& lastPass, StatementPool& pool)
{
    const auto hasTwin = [](StatementKind kind) { return kind <= StatementKind::Label; };
    std::vector<const Statement*> twins;
    for (const Line& line : lastPass.lines) {
        if (hasTwin(line.statement->kind))
            twins.push_back(line.statement);
    }

    std::size_t taken = 0;
    bool aligned = true;
    Snapshot snapshot = readRecords(section, pool, [&](const Record& record) {
        const Statement statement = readInsn(record);
        if (!hasTwin(record.kind))
            return pool.share(contentOf(statement), statement);
        const Statement* twin = taken < twins.size() ? twins[taken] : nullptr;
        ++taken;
        aligned = aligned && twin && twin->kind == statement.kind && twin->location == statement.location;
        return aligned ? twin : pool.add(statement);
    });
    return aligned && taken == twins.size() ? std::optional(std::move(snapshot)) : std::nullopt;
}

std::optional<InsnUid> uidOfCodeInsn(std::string_view line)
{
    const std::optional<Record> record = line.starts_with('(') ? splitRecord(line) : std::nullopt;
    return record && record->isCode() ? std::optional(record->uid) : std::nullopt;
}

} // namespace gimlet
