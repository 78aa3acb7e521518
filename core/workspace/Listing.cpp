#include "workspace/Listing.h"

#include "workspace/Wording.h"

namespace gimlet {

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

Span spanOf(std::string_view text, TextRange bytes)
{
    const auto column = [&](int byte) { return int(toQString(text.substr(0, std::size_t(byte))).size()); };
    return {column(bytes.begin), column(bytes.end) - column(bytes.begin)};
}

void setText(Row& row, std::string_view text, const std::vector<Token>& tokens, const std::vector<Name>& names)
{
    row.text = toQString(text).replace(u'\t', u' ');
    const bool isAscii = std::size_t(row.text.size()) == text.size();
    const auto span = [&](TextRange bytes) { return isAscii ? Span{bytes.begin, bytes.size()} : spanOf(text, bytes); };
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
