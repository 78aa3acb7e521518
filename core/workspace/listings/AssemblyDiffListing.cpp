#include "listings/AssemblyDiffListing.h"
#include "process/Sentences.h"

namespace gimlet {

AssemblyDiffListing::AssemblyDiffListing(LinksPtr links, ComparisonPtr comparison, Side side)
    : m_links(std::move(links)), m_comparison(std::move(comparison)), m_side(side),
      m_code((side == Side::Before ? m_comparison->other() : m_comparison->present()).sharedCompilation(),
             side == Side::Before ? nullptr : m_links, {})
{
    widenGutter(1);
    widenText(std::size_t(m_code.textWidth()));
}

Row AssemblyDiffListing::row(int index) const
{
    const AlignedLine& line = lineAt(index);
    const std::optional<AsmLineId>& own = m_side == Side::Before ? line.before : line.after;
    if (!own)
        return {.change = RowChange::Absent};
    Row row = m_code.row(m_code.rowOf(*own));
    if (m_side == Side::Before)
        row.focus = {};
    if (line.differs)
        row.change = m_side == Side::Before ? RowChange::Removed : RowChange::Added;
    const auto textOf = [](const Journey& journey, AsmLineId id) {
        return journey.compilation().assembly->lines[id].text;
    };
    if (line.differs && line.before && line.after &&
        textOf(m_comparison->other(), *line.before) == textOf(m_comparison->present(), *line.after))
        row.tip = Sentences::tr("What it refers to differs.");
    return row;
}

RowMarks AssemblyDiffListing::marks(const Focus& focus) const
{
    std::unordered_map<AsmLineId, Evidence> lit;
    for (const Link<AsmLineId>& link : m_links->instructions(focus))
        lit[link.target] = link.evidence;
    RowMarks marks;
    for (int index = 0; index < rowCount() && m_side == Side::After; ++index) {
        if (const std::optional<AsmLineId>& line = lineAt(index).after; line && lit.contains(*line))
            marks[index] = lit[*line];
    }
    return marks;
}

} // namespace gimlet
