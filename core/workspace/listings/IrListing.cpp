#include "listings/IrListing.h"

#include "dumps/RtlReader.h"
#include "ir/Text.h"
#include "links/Wording.h"
#include "process/Sentences.h"
#include "syntax/LineLexer.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

RowStyle styleOf(const Statement& statement)
{
    switch (statement.kind) {
    case StatementKind::NotUnderstood:
        return RowStyle::NotUnderstood;
    case StatementKind::Debug:
    case StatementKind::Note:
        return RowStyle::Faint;
    default:
        return RowStyle::Code;
    }
}

} // namespace

QString nameOf(BlockIndex block)
{
    return block == entryBlock ? u"ENTRY"_s : block == exitBlock ? u"EXIT"_s : u"bb %1"_s.arg(block.value);
}

IrListing::IrListing(LinksPtr links, StepId step, IrStyle style, ChangesPtr changes)
    : m_links(std::move(links)), m_step(step), m_style(style), m_changes(std::move(changes)),
      m_own(*m_links->journey().timeline()[step].snapshot), m_snapshot(m_changes ? m_changes->overlay.snapshot : m_own),
      m_loops(findLoops(m_own)), m_names(m_own), m_rowsOf(m_own.lines.size()),
      m_rowsOfOld(m_changes ? m_changes->diff.before->lines.size() : 0)
{
    if (style == IrStyle::Full)
        m_printed.emplace(m_links->journey().timeline()[step].printed);
    m_entries.reserve(std::size_t(m_snapshot.lines.size()) + m_snapshot.blocks.size());
    StatementId next(0);
    const auto addLinesBefore = [&](StatementId end) {
        for (; next < end; next = next.next()) {
            if (isShown(next))
                addLine(next);
        }
    };
    for (const Block& block : m_snapshot.blocks) {
        if (block.index <= exitBlock && style != IrStyle::Graph)
            continue;
        addLinesBefore(block.lines.first);
        addHeading(block);
        addLinesBefore(block.lines.last);
        m_blocks.back().count = rowCount() - m_blocks.back().first;
    }
    addLinesBefore(m_snapshot.lines.endId());
    // Room for the signs.
    if (m_changes)
        widenGutter(std::size_t(gutterWidth() == 0 ? 1 : gutterWidth() + 2));
}

Side IrListing::side() const
{
    return m_style == IrStyle::Before ? Side::Before : m_style == IrStyle::After ? Side::After : Side::Both;
}

bool IrListing::isShown(StatementId line) const
{
    const Statement& statement = m_snapshot[line];
    const bool isInBlock = bool(m_snapshot.lines[line].block);
    if (m_changes && m_changes->overlay.marks[line].isOld) {
        // In a graph the marks on the new form are enough, and in two columns the old form stands beside it.
        const bool showsOldForms = m_style == IrStyle::Text || m_style == IrStyle::Full;
        return (showsOldForms || m_changes->overlay.marks[line].kind != MatchKind::Modified) &&
               (isInBlock || m_style != IrStyle::Graph);
    }
    const bool isRtl = m_snapshot.form == Form::Rtl;
    const bool doesSomething = statement.isCode() || statement.kind == StatementKind::NotUnderstood;
    if (side() != Side::Both)
        return doesSomething || m_changes->overlay.marks[line].kind != MatchKind::Kept ||
               m_changes->overlay.marks[line].before;
    // A switch and a computed goto name their targets by label, so GIMPLE's labels stay.
    if (m_style == IrStyle::Graph)
        return isInBlock && (doesSomething || (statement.kind == StatementKind::Label && !isRtl));
    if (!isRtl || m_style == IrStyle::Full)
        return true;
    return statement.kind != StatementKind::Note && statement.kind != StatementKind::Debug &&
           (statement.kind != StatementKind::Label || !isInBlock);
}

ChangedLine IrListing::lineAt(StatementId line) const
{
    return m_changes ? m_changes->lineAt(line, side()) : ChangedLine{RowChange::None, false, line};
}

const Line& IrListing::lineOf(const ChangedLine& shown) const
{
    return (shown.isOld ? *m_changes->diff.before : m_own).lines[shown.id];
}

std::string_view IrListing::textOf(const ChangedLine& shown) const
{
    if (shown.change == RowChange::Absent)
        return {};
    return m_printed && !shown.isOld ? (*m_printed)[shown.id] : lineOf(shown).statement->text;
}

int IrListing::indentOf(const ChangedLine& shown) const
{
    return m_style == IrStyle::Text && m_snapshot.form != Form::Rtl ? lineOf(shown).indent : 0;
}

std::pair<BlockIndex, RowChange> IrListing::blockAt(BlockIndex block) const
{
    return m_changes ? m_changes->blockAt(block, side()) : std::pair(block, RowChange::None);
}

void IrListing::addHeading(const Block& block)
{
    m_blocks.push_back({&block, rowCount(), 1, int(headingOf(block).size())});
    m_oldHeading = m_entries.size();
    m_oldHeadingHasLines = false;
    m_entries.push_back({&block, {}, {}, {}});
    if (side() != Side::Both) {
        const auto [number, change] = m_changes->blockAt(block.index, Side::Before);
        m_entries.back().oldBlock = change == RowChange::Absent ? OptionalBlock() : number;
    }
}

void IrListing::followOldBlock(StatementId id)
{
    const ChangedLine old = m_changes->lineAt(id, Side::Before);
    const OptionalBlock block = old.isOld && old.change != RowChange::Absent ? lineOf(old).block : OptionalBlock();
    if (!block || m_blocks.empty())
        return;
    if (std::exchange(m_oldHeadingHasLines, true) && m_entries[m_oldHeading].oldBlock != block) {
        m_oldHeading = m_entries.size();
        m_entries.push_back({m_blocks.back().block, {}, {}, {}});
    }
    m_entries[m_oldHeading].oldBlock = block;
}

void IrListing::addLine(StatementId id)
{
    if (side() != Side::Both)
        followOldBlock(id);
    const ChangedLine shown = lineAt(id);
    const std::string_view whole = textOf(shown);
    const int first = rowCount();
    for (std::size_t begin = 0, end = 0; begin <= whole.size(); begin = end + 1) {
        end = side() == Side::Both ? std::min(whole.find('\n', begin), whole.size()) : whole.size();
        m_entries.push_back({nullptr, id, {int(begin), int(end)}, {}});
        widenText(end - begin + std::size_t(indentOf(shown)));
        if (m_snapshot.lines[id].block)
            m_blocks.back().width = std::max(m_blocks.back().width, int(end - begin));
    }
    if (shown.change == RowChange::Absent)
        return;
    (shown.isOld ? m_rowsOfOld : m_rowsOf)[shown.id] = {first, rowCount()};
    if (const std::optional<Insn>& insn = lineOf(shown).statement->insn; insn && m_style != IrStyle::Full)
        widenGutter(std::to_string(insn->uid.value).size());
}

QString IrListing::headingOf(const Block& block) const
{
    if (block.index <= exitBlock)
        return nameOf(block.index);
    const auto [number, change] = blockAt(block.index);
    if (change == RowChange::Absent)
        return {};
    QStringList parts{nameOf(number)};

    if (change == RowChange::Removed)
        return (m_changes->base.comparison ? Sentences::tr("the other's %1") : Sentences::tr("was %1"))
            .arg(parts.front());
    for (const StatementId id : block.lines) {
        if (m_snapshot.form == Form::Rtl && m_snapshot[id].kind == StatementKind::Label)
            parts << toQString(m_snapshot[id].text).chopped(1);
        if (!lineAt(id).isOld)
            break;
    }
    if (const auto loop = m_loops.innermost.find(block.index);
        loop != m_loops.innermost.end() && m_loops.loops[loop->second].header == block.index)
        parts << Sentences::tr("loop header");
    if (change == RowChange::Added)
        parts << (m_changes->base.comparison ? Sentences::tr("only here") : Sentences::tr("new"));
    return parts.join(u" · "_s);
}

Row IrListing::headingRow(const Entry& entry) const
{
    const auto [number, change] = blockAt(entry.heading->index);
    Row row{.text = headingOf(*entry.heading), .style = RowStyle::Heading, .change = change};
    const Block* real = entry.heading;
    if (side() == Side::Before) {
        real = entry.oldBlock ? m_changes->diff.before->findBlock(*entry.oldBlock) : nullptr;
        row.text = real ? nameOf(real->index) : QString();
    } else if (m_changes) {
        real = (change == RowChange::Removed ? *m_changes->diff.before : m_own).findBlock(number);
    }
    const bool isForOtherSide =
        side() == Side::After &&
        (change == RowChange::Absent || m_entries.data() + *rowOfBlock(entry.heading->index) != &entry);
    if (!real || isForOtherSide)
        return {.change = RowChange::Absent};
    row.change = row.change == RowChange::Absent ? RowChange::None : row.change;
    if (real->successors.empty() || m_style == IrStyle::Graph)
        return row;
    QStringList targets;
    for (const Edge& edge : real->successors)
        targets << nameOf(edge.to);
    row.note = u"→ "_s + targets.join(", "_L1);
    return row;
}

std::vector<Name> IrListing::namesOf(const ChangedLine& shown, TextRange part) const
{
    const Statement& statement = *lineOf(shown).statement;
    const std::optional<ParsedRtx> pattern = m_printed ? patternOf(textOf(shown)) : std::nullopt;
    std::vector<Name> names;
    for (const Name& name : pattern ? pattern->registers : statement.names) {
        const bool isName = pattern || (name.role != NameRole::Mention && m_names.contains(name.in(statement.text)));
        if (isName && !shown.isOld && part.contains(name.offset))
            names.push_back(
                {name.offset - part.begin + (part.begin == 0 ? indentOf(shown) : 0), name.length, name.role});
    }
    return names;
}

Row IrListing::row(int index) const
{
    const Entry& entry = m_entries[std::size_t(index)];
    if (entry.heading)
        return headingRow(entry);
    const ChangedLine shown = lineAt(entry.statement);
    Row row{.change = shown.change,
            .isStruck = shown.change == RowChange::Removed && side() == Side::Both && !m_changes->base.comparison};
    if (shown.change == RowChange::Absent)
        return row;
    const Statement& statement = *lineOf(shown).statement;
    const int indent = entry.part.begin == 0 ? indentOf(shown) : 0;
    std::string text = std::string(std::size_t(indent), ' ')
                           .append(textOf(shown).substr(std::size_t(entry.part.begin), std::size_t(entry.part.size())));
    std::ranges::replace(text, '\n', ' ');
    const bool isPrinted = m_printed && !shown.isOld;
    const Notation notation = !statement.insn ? Notation::Gimple : isPrinted ? Notation::FullRtl : Notation::CompactRtl;
    row.style = styleOf(statement);
    setText(row, text, row.style == RowStyle::Code ? lexLine(text, notation) : std::vector<Token>(),
            namesOf(shown, entry.part));
    if (!statement.isCode())
        return row;
    if (statement.insn && m_style != IrStyle::Full) {
        row.gutter = statement.insn->uid == InsnUid(0) ? QString() : QString::number(statement.insn->uid.value);
        row.note = toQString(statement.insn->patternName);
    }
    if (shown.change != RowChange::None) {
        row.tip = m_changes->tipOf(entry.statement);
        for (const TextPart& part :
             isPrinted ? std::vector<TextPart>() : m_changes->changedParts(entry.statement, shown.isOld)) {
            if (const int begin = part.offset - entry.part.begin + indent; entry.part.contains(part.offset))
                row.changedParts.push_back(spanOf(text, {begin, begin + part.length}));
        }
    }
    if (shown.isOld && m_changes->base.comparison)
        return row;
    const StatementAt at{shown.isOld ? m_changes->base.step : m_step, shown.id};
    row.focus = at;
    row.sourceLine = m_links->sourceLine(at.step, at.statement);
    return row;
}

bool IrListing::isChanged(int index) const
{
    const Entry& entry = m_entries[std::size_t(index)];
    return m_changes && (entry.heading ? m_changes->blockAt(entry.heading->index, Side::Both).second
                                       : m_changes->lineAt(entry.statement, Side::Both).change) != RowChange::None;
}

RowMarks IrListing::marks(const Focus& focus) const
{
    RowMarks marks;
    const auto mark = [&](StepId step, const RowsOfStatements& rows) {
        for (const Link<StatementId>& link : m_links->statements(focus, step)) {
            for (int index = rows[link.target].first; index < rows[link.target].second; ++index)
                marks[index] = link.evidence;
        }
    };
    mark(m_step, m_rowsOf);
    if (m_changes && !m_changes->base.comparison)
        mark(m_changes->base.step, m_rowsOfOld);
    return marks;
}

std::optional<int> IrListing::rowOfBlock(BlockIndex block) const
{
    const auto rows = std::ranges::find(m_blocks, block, [](const BlockRows& rows) { return rows.block->index; });
    return rows == m_blocks.end() ? std::nullopt : std::optional(rows->first);
}

std::optional<int> IrListing::rowOfLabel(const std::string& label) const
{
    for (const StatementId id : m_own.lines.ids()) {
        if (m_own[id].kind == StatementKind::Label && m_own[id].text.starts_with(label))
            return m_own.lines[id].block ? rowOfBlock(*m_own.lines[id].block) : m_rowsOf[id].first;
    }
    return std::nullopt;
}

std::optional<int> IrListing::jumpTarget(int index, int column) const
{
    static const QRegularExpression reference(uR"(<bb (\d+)>|<(?:L|D\.)\d+>(?!:)|\bL\d+\b(?![:>]))"_s);
    if (const Entry& entry = m_entries[std::size_t(index)]; entry.heading || lineAt(entry.statement).isOld)
        return std::nullopt;
    for (const QRegularExpressionMatch& match : reference.globalMatch(text(index))) {
        if (Span{int(match.capturedStart()), int(match.capturedLength())}.contains(column))
            return match.hasCaptured(1) ? rowOfBlock(BlockIndex(match.captured(1).toInt()))
                                        : rowOfLabel(match.captured().toStdString() + ":");
    }
    return std::nullopt;
}

} // namespace gimlet
