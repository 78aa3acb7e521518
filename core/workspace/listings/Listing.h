#pragma once

#include "links/Links.h"
#include "syntax/Token.h"

#include <QString>

#include <map>

namespace gimlet {

enum class RowStyle { Code, Heading, Label, Faint, NotUnderstood };

enum class RowChange {
    None,
    Added,
    Removed,
    Modified,
    Moved,
    /// The row only keeps two listings level: its line is in the other one.
    Absent,
};

/// So that no colour has to tell them apart.
QChar signOf(RowChange change);

/// Characters of a row's text.
struct Span {
    int start = 0;
    int length = 0;

    [[nodiscard]] bool contains(int column) const { return start <= column && column < start + length; }
};

/// One line of a text pane or a block, ready to paint.
struct Row {
    QString text;
    RowStyle style = RowStyle::Code;
    std::vector<std::pair<Span, TokenKind>> colours;
    std::vector<std::pair<Span, NameRole>> names;
    /// Shown before the text and, where there is room, after it.
    QString gutter;
    QString note;
    /// The line of the user's file that it comes from, or 0.
    int sourceLine = 0;
    Focus focus;
    RowChange change = RowChange::None;
    /// A pass removed it. What only another build has is not gone, and stays easy to read.
    bool isStruck = false;
    /// The operands that changed.
    std::vector<Span> changedParts;
    /// Plain text for the pointer.
    QString tip;

    /// The SSA name or register at a column, or an empty text.
    [[nodiscard]] QString nameAt(int column) const;
};

/// A tab's width in the user's file, and in those of GCC and the system.
constexpr int columnsPerTab = 4;
constexpr int columnsPerSystemTab = 8;

/// UTF-8 that starts at `column`, with spaces for its tabs.
QString withoutTabs(std::string_view text, int tabWidth, int column = 0);

/// The characters that bytes of UTF-8 stand for.
Span spanOf(std::string_view text, TextRange bytes);

/// Sets a row's text from UTF-8, and moves byte positions to the characters that they mean.
void setText(Row& row, std::string_view text, const std::vector<Token>& tokens, const std::vector<Name>& names = {},
             int tabWidth = 1);

/// The rows that a focus lights, and how surely.
using RowMarks = std::map<int, Evidence>;

/// Rows that are made when they are asked for, so that a pane pays only for what it shows.
class Listing {
public:
    Listing() = default;
    virtual ~Listing() = default;
    Listing(const Listing&) = delete;
    Listing& operator=(const Listing&) = delete;

    [[nodiscard]] virtual int rowCount() const = 0;
    [[nodiscard]] virtual Row row(int index) const = 0;
    [[nodiscard]] virtual RowMarks marks(const Focus& focus) const = 0;
    /// A row's text alone, for searching and copying.
    [[nodiscard]] virtual QString text(int index) const { return row(index).text; }
    /// The row that a label or block named at this place stands for.
    [[nodiscard]] virtual std::optional<int> jumpTarget(int /*index*/, int /*column*/) const { return std::nullopt; }
    [[nodiscard]] virtual bool isChanged(int /*index*/) const { return false; }
    /// The first row of the next run of changed rows after `from`, or with `direction` -1 before it.
    [[nodiscard]] std::optional<int> nextChange(int from, int direction) const;

    /// In characters.
    [[nodiscard]] int gutterWidth() const { return m_gutterWidth; }
    [[nodiscard]] int textWidth() const { return m_textWidth; }

protected:
    void widenGutter(std::size_t width) { m_gutterWidth = std::max(m_gutterWidth, int(width)); }
    void widenText(std::size_t width) { m_textWidth = std::max(m_textWidth, int(width)); }

private:
    int m_gutterWidth = 0;
    int m_textWidth = 0;
};

using ListingPtr = std::shared_ptr<const Listing>;

struct TextPlace {
    int row = 0;
    int column = 0;

    auto operator<=>(const TextPlace&) const = default;
};

/// The next place at or after `from`, or with `direction` -1 before it, where `needle` stands. It wraps around.
std::optional<TextPlace> findText(const Listing& listing, const QString& needle, TextPlace from, int direction);

QString textBetween(const Listing& listing, TextPlace first, TextPlace last);

} // namespace gimlet
