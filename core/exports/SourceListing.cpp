#include "exports/SourceListing.h"

namespace gimlet {

SourceListing::SourceListing(SourceMapPtr source, LinksPtr links)
    : m_source(std::move(source)), m_links(std::move(links))
{
    widenGutter(std::to_string(m_source->text().lineCount()).size());
}

int SourceListing::rowCount() const
{
    const SourceText& text = m_source->text();
    return text.lineCount() - int(text.bytes().ends_with('\n'));
}

Row SourceListing::row(int index) const
{
    const int number = index + 1;
    const std::string_view line = m_source->text().text(m_source->text().line(number));
    Row row{.gutter = QString::number(number), .sourceLine = m_links && m_links->hasCode(number) ? number : 0};
    setText(row, line, m_source->tree()->tokens(number), {}, columnsPerTab);
    return row;
}

RowMarks SourceListing::marks(const Focus& focus) const
{
    RowMarks marks;
    const SourceText& text = m_source->text();
    for (const auto& [range, evidence] : m_links ? m_links->source(focus) : std::vector<Link<TextRange>>()) {
        for (int line = text.lineAt(range.begin); line <= text.lineAt(std::max(range.begin, range.end - 1)); ++line) {
            Evidence& best = marks.try_emplace(line - 1, evidence).first->second;
            best = stronger(best, evidence);
        }
    }
    return marks;
}

TextPlace SourceListing::placeOf(int offset) const
{
    const SourceText& text = m_source->text();
    const int line = text.lineAt(offset);
    return {line - 1, int(withoutTabs(text.text({text.line(line).begin, offset}), columnsPerTab).size())};
}

} // namespace gimlet
