#include "exports/SourceListing.h"

#include "workspace/Wording.h"

namespace gimlet {
namespace {

constexpr int columnsPerTab = 4;

QString withoutTabs(std::string_view bytes)
{
    QString text;
    for (const QChar c : toQString(bytes))
        c == u'\t' ? text.append(QString(columnsPerTab - text.size() % columnsPerTab, u' ')) : text.append(c);
    return text;
}

} // namespace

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
    Row row{.text = withoutTabs(line),
            .gutter = QString::number(number),
            .sourceLine = m_links && m_links->hasCode(number) ? number : 0};
    const bool isPlain =
        std::size_t(row.text.size()) == line.size() && row.text == QLatin1StringView(line.data(), row.text.size());
    const auto column = [&](int byte) {
        return isPlain ? byte : int(withoutTabs(line.substr(0, std::size_t(byte))).size());
    };
    for (const Token& token : m_source->tree()->tokens(number)) {
        const int start = column(token.range.begin);
        row.colours.emplace_back(Span{start, column(token.range.end) - start}, token.kind);
    }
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
    return {line - 1, int(withoutTabs(text.text({text.line(line).begin, offset})).size())};
}

} // namespace gimlet
