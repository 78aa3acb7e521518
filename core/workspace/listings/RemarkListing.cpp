#include "listings/RemarkListing.h"

#include "links/Wording.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// Room for the mark of its kind, and the gaps.
constexpr std::size_t marginWidth = 4;
constexpr int shortestLine = 20;

} // namespace

RemarkListing::RemarkListing(LinksPtr links, std::shared_ptr<const std::vector<PlacedRemark>> remarks, int width)
    : m_links(std::move(links)), m_remarks(std::move(remarks))
{
    for (const PlacedRemark& remark : *m_remarks) {
        m_passWidth = std::max(m_passWidth, m_links->journey().timeline()[remark.step].pass.name.size());
        if (remark.anchor)
            widenGutter(std::to_string(m_links->journey().source().text().lineAt(remark.anchor->offset)).size());
    }
    m_longestLine = std::max(shortestLine, width - gutterWidth() - 2 - int(m_passWidth + marginWidth));
    for (const PlacedRemark& remark : *m_remarks) {
        addLines(remark, remark.text, false);
        for (const std::string& detail : remark.details)
            addLines(remark, detail, true);
    }
}

void RemarkListing::addLines(const PlacedRemark& remark, const std::string& text, bool isDetail)
{
    bool isFirst = !isDetail;
    for (QString rest = toQString(text); !rest.isEmpty();) {
        qsizetype space = rest.size() > m_longestLine ? rest.lastIndexOf(u' ', m_longestLine) : -1;
        if (space <= 0)
            space = rest.indexOf(u' ', m_longestLine);
        m_entries.push_back({&remark, rest.left(space), std::exchange(isFirst, false), isDetail});
        widenText(m_passWidth + marginWidth + std::size_t(m_entries.back().text.size()));
        rest = space < 0 ? QString() : rest.mid(space + 1);
    }
}

Row RemarkListing::row(int index) const
{
    const auto& [remark, text, isFirst, isDetail] = m_entries[std::size_t(index)];
    Row row;
    if (remark->statement)
        row.focus = *remark->statement;
    else if (remark->anchor)
        row.focus = remark->anchor->expression;
    if (!isFirst) {
        row.text = QString(qsizetype(m_passWidth + marginWidth), u' ') + text;
        row.style = isDetail ? RowStyle::Faint : RowStyle::Code;
        return row;
    }
    const QString pass = toQString(m_links->journey().timeline()[remark->step].pass.name);
    row.text = u"%1 %2  %3"_s.arg(pass.leftJustified(qsizetype(m_passWidth)), signOf(remark->kind), text);
    row.colours = {{{0, int(pass.size())}, TokenKind::Function}};
    row.sourceLine = remark->anchor ? m_links->journey().source().text().lineAt(remark->anchor->offset) : 0;
    row.gutter = remark->anchor ? QString::number(row.sourceLine) : QString();
    row.tip = remark->location ? u"%1: %2"_s.arg(describe(*remark->location), describe(remark->kind)) : QString();
    return row;
}

RowMarks RemarkListing::marks(const Focus& focus) const
{
    const std::vector<Link<TextRange>> ranges = m_links->source(focus);
    RowMarks marks;
    for (int index = 0; index < rowCount(); ++index) {
        const PlacedRemark* remark = &remarkAt(index);
        if (m_entries[std::size_t(index)].isDetail)
            continue;
        for (const Link<TextRange>& range : ranges) {
            if (remark->anchor && range.target.contains(remark->anchor->offset))
                marks[index] = range.evidence;
        }
        if (remark->statement && focus == Focus(*remark->statement))
            marks[index] = Evidence::Exact;
    }
    return marks;
}

} // namespace gimlet
