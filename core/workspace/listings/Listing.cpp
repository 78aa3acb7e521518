#include "listings/Listing.h"

#include "ir/Text.h"
#include "links/Wording.h"

namespace gimlet {
namespace {

/// Finds the columns of bytes, in one reading of the text if they are asked for in order.
class ColumnCounter {
public:
    ColumnCounter(std::string_view text, int tabWidth) : m_text(text), m_tabWidth(tabWidth) {}

    Span spanOf(TextRange bytes)
    {
        const int start = columnOf(bytes.begin);
        return {start, columnOf(bytes.end) - start};
    }

private:
    int columnOf(int byte)
    {
        const std::size_t end = std::min(std::size_t(byte), m_text.size());
        if (end < m_byte)
            *this = {m_text, m_tabWidth};
        m_column += int(withoutTabs(m_text.substr(m_byte, end - m_byte), m_tabWidth, m_column).size());
        m_byte = end;
        return m_column;
    }

    std::string_view m_text;
    int m_tabWidth;
    std::size_t m_byte = 0;
    int m_column = 0;
};

} // namespace

QString Row::nameAt(int column) const
{
    for (const auto& [span, role] : names) {
        if (span.contains(column))
            return text.mid(span.start, span.length);
    }
    return {};
}

QChar signOf(RowChange change)
{
    return QStringView(u" +-~> ")[int(change)];
}

QString withoutTabs(std::string_view text, int tabWidth, int column)
{
    QString decoded = toQString(text);
    if (!decoded.contains(u'\t'))
        return decoded;
    QString result;
    for (const QChar c : std::as_const(decoded))
        c == u'\t' ? result.append(QString(tabWidth - (column + result.size()) % tabWidth, u' ')) : result.append(c);
    return result;
}

Span spanOf(std::string_view text, TextRange bytes)
{
    return ColumnCounter(text, 1).spanOf(bytes);
}

void setText(Row& row, std::string_view text, const std::vector<Token>& tokens, const std::vector<Name>& names,
             int tabWidth)
{
    row.text = withoutTabs(text, tabWidth);
    const bool bytesAreColumns =
        std::size_t(row.text.size()) == text.size() && (tabWidth == 1 || !contains(text, "\t"));
    ColumnCounter columns(text, tabWidth);
    const auto span = [&](TextRange bytes) {
        return bytesAreColumns ? Span{bytes.begin, bytes.size()} : columns.spanOf(bytes);
    };
    for (const Token& token : tokens)
        row.colours.emplace_back(span(token.range), token.kind);
    for (const Name& name : names)
        row.names.emplace_back(span({name.offset, name.offset + name.length}), name.role);
}

std::optional<int> Listing::nextChange(int from, int direction) const
{
    for (int index = from + direction; index >= 0 && index < rowCount(); index += direction) {
        if (isChanged(index) && (index == 0 || !isChanged(index - 1)))
            return index;
    }
    return std::nullopt;
}

std::optional<TextPlace> findText(const Listing& listing, const QString& needle, TextPlace from, int direction)
{
    const int count = listing.rowCount();
    const Qt::CaseSensitivity sensitivity = needle == needle.toLower() ? Qt::CaseInsensitive : Qt::CaseSensitive;
    for (int distance = 0; distance <= count && count > 0 && !needle.isEmpty(); ++distance) {
        const int row = ((from.row + direction * distance) % count + count) % count;
        const QString text = listing.text(row);
        qsizetype column = -1;
        if (direction > 0)
            column = text.indexOf(needle, distance == 0 ? from.column : 0, sensitivity);
        else if (distance > 0 || from.column > 0)
            column = text.lastIndexOf(needle, distance == 0 ? std::min<qsizetype>(from.column - 1, text.size()) : -1,
                                      sensitivity);
        if (column >= 0)
            return TextPlace{row, int(column)};
    }
    return std::nullopt;
}

QString textBetween(const Listing& listing, TextPlace first, TextPlace last)
{
    QStringList lines;
    for (int row = first.row; row <= last.row && row < listing.rowCount(); ++row) {
        const QString text = listing.text(row);
        lines.append((row == last.row ? text.left(last.column) : text).mid(row == first.row ? first.column : 0));
    }
    return lines.join(u'\n');
}

} // namespace gimlet
