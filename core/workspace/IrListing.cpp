#include "workspace/IrListing.h"

#include "dumps/RtlReader.h"
#include "ir/Text.h"
#include "syntax/LineLexer.h"
#include "workspace/Wording.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

struct Sentences {
    Q_DECLARE_TR_FUNCTIONS(IrListing)
};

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

IrListing::IrListing(LinksPtr links, StepId step, IrStyle style)
    : m_links(std::move(links)), m_step(step), m_style(style),
      m_snapshot(*m_links->journey().timeline()[step].snapshot), m_loops(findLoops(m_snapshot)), m_names(m_snapshot),
      m_rowsOf(m_snapshot.lines.size())
{
    if (style == IrStyle::Full)
        m_printed.emplace(m_links->journey().timeline()[step].printed);
    m_entries.reserve(std::size_t(m_snapshot.lines.size()) + m_snapshot.blocks.size());
    StatementId next(0);
    const auto addLinesBefore = [&](StatementId end) {
        for (; next < end; next = next.next()) {
            if (isShown(m_snapshot.lines[next]))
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
}

bool IrListing::isShown(const Line& line) const
{
    const StatementKind kind = line.statement->kind;
    const bool isRtl = m_snapshot.form == Form::Rtl;
    if (m_style == IrStyle::Graph) {
        // A switch and a computed goto name their targets by label, so GIMPLE's labels stay.
        return line.block && (line.statement->isCode() || kind == StatementKind::NotUnderstood ||
                              (kind == StatementKind::Label && !isRtl));
    }
    if (!isRtl || m_style == IrStyle::Full)
        return true;
    return kind != StatementKind::Note && kind != StatementKind::Debug && (kind != StatementKind::Label || !line.block);
}

std::string_view IrListing::textOf(StatementId id) const
{
    return m_printed ? (*m_printed)[id] : m_snapshot[id].text;
}

int IrListing::indentOf(const Line& line) const
{
    return m_style == IrStyle::Graph ? 0 : line.indent;
}

void IrListing::addHeading(const Block& block)
{
    m_blocks.push_back({&block, rowCount(), 1, int(headingOf(block).size())});
    m_entries.push_back({&block, {}, {}});
}

void IrListing::addLine(StatementId id)
{
    const Line& line = m_snapshot.lines[id];
    const std::string_view whole = textOf(id);
    m_rowsOf[id].first = rowCount();
    for (std::size_t begin = 0, end = 0; begin <= whole.size(); begin = end + 1) {
        end = std::min(whole.find('\n', begin), whole.size());
        m_entries.push_back({nullptr, id, {int(begin), int(end)}});
        widenText(end - begin + std::size_t(indentOf(line)));
        if (line.block)
            m_blocks.back().width = std::max(m_blocks.back().width, int(end - begin));
    }
    m_rowsOf[id].second = rowCount();
    if (line.statement->insn && m_style != IrStyle::Full)
        widenGutter(std::to_string(line.statement->insn->uid.value).size());
}

QString IrListing::headingOf(const Block& block) const
{
    if (block.index <= exitBlock)
        return block.index == entryBlock ? u"ENTRY"_s : u"EXIT"_s;
    QStringList parts{u"bb %1"_s.arg(block.index.value)};
    if (m_snapshot.form == Form::Rtl && block.lines.size() > 0 &&
        m_snapshot[block.lines.first].kind == StatementKind::Label)
        parts << toQString(m_snapshot[block.lines.first].text).chopped(1);
    if (const auto loop = m_loops.innermost.find(block.index);
        loop != m_loops.innermost.end() && m_loops.loops[loop->second].header == block.index)
        parts << Sentences::tr("loop header");
    return parts.join(u" · "_s);
}

std::vector<Name> IrListing::namesOf(StatementId id, TextRange part) const
{
    const Line& line = m_snapshot.lines[id];
    const std::optional<ParsedRtx> pattern = m_printed ? patternOf(textOf(id)) : std::nullopt;
    std::vector<Name> names;
    for (const Name& name : pattern ? pattern->registers : line.statement->names) {
        if (!pattern && !m_names.contains(name.in(line.statement->text)))
            continue;
        if (part.contains(name.offset))
            names.push_back(
                {name.offset - part.begin + (part.begin == 0 ? indentOf(line) : 0), name.length, name.role});
    }
    return names;
}

Row IrListing::row(int index) const
{
    const Entry& entry = m_entries[std::size_t(index)];
    Row row;
    if (entry.heading) {
        row.style = RowStyle::Heading;
        row.text = headingOf(*entry.heading);
        QStringList targets;
        for (const Edge& edge : entry.heading->successors)
            targets << (edge.to == exitBlock ? u"EXIT"_s : u"bb %1"_s.arg(edge.to.value));
        if (!targets.isEmpty() && m_style != IrStyle::Graph)
            row.note = u"→ "_s + targets.join(", "_L1);
        return row;
    }

    const Line& line = m_snapshot.lines[entry.statement];
    const Statement& statement = *line.statement;
    const std::string text =
        std::string(std::size_t(entry.part.begin == 0 ? indentOf(line) : 0), ' ')
            .append(textOf(entry.statement).substr(std::size_t(entry.part.begin), std::size_t(entry.part.size())));
    const Notation notation = m_snapshot.form != Form::Rtl ? Notation::Gimple
                              : m_style == IrStyle::Full   ? Notation::FullRtl
                                                           : Notation::CompactRtl;
    row.style = styleOf(statement);
    setText(row, text, row.style == RowStyle::Code ? lexLine(text, notation) : std::vector<Token>(),
            namesOf(entry.statement, entry.part));
    if (!statement.isCode())
        return row;
    row.focus = StatementAt{m_step, entry.statement};
    row.sourceLine = m_links->sourceLine(m_step, entry.statement);
    if (statement.insn && m_style != IrStyle::Full) {
        row.gutter = QString::number(statement.insn->uid.value);
        row.note = toQString(statement.insn->patternName);
    }
    return row;
}

RowMarks IrListing::marks(const Focus& focus) const
{
    RowMarks marks;
    for (const Link<StatementId>& link : m_links->statements(focus, m_step)) {
        for (int index = m_rowsOf[link.target].first; index < m_rowsOf[link.target].second; ++index)
            marks[index] = link.evidence;
    }
    return marks;
}

std::optional<int> IrListing::rowOfBlock(BlockIndex block) const
{
    const auto rows = std::ranges::find(m_blocks, block, [](const BlockRows& rows) { return rows.block->index; });
    return rows == m_blocks.end() ? std::nullopt : std::optional(rows->first);
}

std::optional<int> IrListing::rowOfLabel(const std::string& label) const
{
    for (const StatementId id : m_snapshot.lines.ids()) {
        if (m_snapshot[id].kind == StatementKind::Label && m_snapshot[id].text.starts_with(label))
            return m_snapshot.lines[id].block ? rowOfBlock(*m_snapshot.lines[id].block) : m_rowsOf[id].first;
    }
    return std::nullopt;
}

std::optional<int> IrListing::jumpTarget(int index, int column) const
{
    static const QRegularExpression reference(uR"(<bb (\d+)>|<(?:L|D\.)\d+>(?!:)|\bL\d+\b(?![:>]))"_s);
    if (m_entries[std::size_t(index)].heading)
        return std::nullopt;
    for (const QRegularExpressionMatch& match : reference.globalMatch(text(index))) {
        if (Span{int(match.capturedStart()), int(match.capturedLength())}.contains(column))
            return match.hasCaptured(1) ? rowOfBlock(BlockIndex(match.captured(1).toInt()))
                                        : rowOfLabel(match.captured().toStdString() + ":");
    }
    return std::nullopt;
}

} // namespace gimlet
