#include "listings/StageListing.h"

#include "links/Wording.h"
#include "process/Sentences.h"
#include "toolchain/Flags.h"

#include <unordered_map>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr qsizetype commandWidth = 130;

/// Broken as a shell would take it.
void addCommand(std::vector<StageLine>& lines, const QString& title, const QStringList& words)
{
    lines.push_back({title, RowStyle::Heading});
    lines.push_back({joinFlags({words.front()})});
    for (const QString& word : words.mid(1)) {
        if (lines.back().text.size() + word.size() > commandWidth) {
            lines.back().text += " \\"_L1;
            lines.push_back({u" "_s});
        }
        lines.back().text += u' ' + joinFlags({word});
    }
}

} // namespace

StageListing::StageListing(std::shared_ptr<const StageReport> report, SourceMapPtr source, LinksPtr links,
                           const std::set<std::size_t>& unfolded)
    : m_report(std::move(report)), m_source(std::move(source)), m_links(std::move(links)), m_unfolded(unfolded)
{
    const StageCommand& command = m_report->command;
    if (!command.words.isEmpty())
        addCommand(m_head, Sentences::tr("The driver runs this, to make %1 from %2").arg(command.output, command.input),
                   command.words);
    if (m_report->stage == Stage::Compile)
        addCommand(
            m_head,
            Sentences::tr(
                "To see the passes, Gimlet adds these flags and, where it can, its plugin. They change no instruction"),
            Invocation::ownFlags());
    if (!command.words.isEmpty() && m_report->stage <= Stage::Compile)
        m_head.push_back({command.output, RowStyle::Heading});
    for (std::size_t index = 0; index < m_report->lines.size(); ++index) {
        m_shown.push_back(index);
        index += unfolded.contains(index) ? 0 : std::size_t(m_report->lines[index].folded);
    }
    for (int index = 0; index < rowCount(); ++index) {
        widenText(std::size_t(lineAt(index).text.size()));
        widenGutter(std::size_t(lineAt(index).gutter.size()));
    }
}

const StageLine& StageListing::lineAt(int index) const
{
    const auto at = std::size_t(index);
    return at < m_head.size() ? m_head[at] : m_report->lines[m_shown[at - m_head.size()]];
}

std::optional<std::size_t> StageListing::foldAt(int index) const
{
    return lineAt(index).folded > 0 ? std::optional(m_shown[std::size_t(index) - m_head.size()]) : std::nullopt;
}

Row StageListing::row(int index) const
{
    const StageLine& line = lineAt(index);
    Row row{.text = QString(line.text).replace(u'\t', u' '), .style = line.style, .gutter = line.gutter};
    if (const std::optional<std::size_t> fold = foldAt(index))
        row.text = Sentences::tr("%1 %2 · %n line(s)", nullptr, line.folded)
                       .arg(m_unfolded.contains(*fold) ? u"▾"_s : u"▸"_s, line.text);
    if (const int* number = std::get_if<int>(&line.origin); number && *number > 0) {
        const TextRange written = m_source->text().codeOfLine(*number);
        row.focus = written;
        row.sourceLine = m_links && m_links->hasCode(*number) ? *number : 0;
        if (const QString source = toQString(m_source->text().text(written));
            !source.simplified().startsWith(line.text.simplified()))
            row.tip = Sentences::tr("Written as: %1").arg(source);
    } else if (const auto* id = std::get_if<AsmLineId>(&line.origin);
               id && m_links && m_links->journey().assemblyLines().contains(*id)) {
        row.focus = *id;
        row.sourceLine = m_links->sourceLine(*id);
    }
    return row;
}

RowMarks StageListing::marks(const Focus& focus) const
{
    RowMarks marks;
    if (!m_links)
        return marks;
    std::unordered_map<AsmLineId, Evidence> instructions;
    for (const Link<AsmLineId>& link : m_links->instructions(focus))
        instructions[link.target] = link.evidence;
    const std::vector<Link<TextRange>> ranges = m_links->source(focus);
    for (int index = 0; index < rowCount(); ++index) {
        if (const auto* id = std::get_if<AsmLineId>(&lineAt(index).origin); id && instructions.contains(*id))
            marks[index] = instructions[*id];
        const int* number = std::get_if<int>(&lineAt(index).origin);
        for (const auto& [range, evidence] : number ? ranges : std::vector<Link<TextRange>>()) {
            if (m_source->text().lineAt(range.begin) <= *number && *number <= m_source->text().lineAt(range.end))
                marks[index] = evidence;
        }
    }
    return marks;
}

} // namespace gimlet
