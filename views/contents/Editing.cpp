#include "contents/Editing.h"

#include <QTextBlock>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

QString indentationOf(const QString& line)
{
    const auto end = std::ranges::find_if(line, [](QChar c) { return c != u' ' && c != u'\t'; });
    return line.left(end - line.begin());
}

/// What the file itself uses: the indentation of its first line inside a brace.
QString levelOf(const QTextDocument& document)
{
    constexpr int linesLookedAt = 2000;
    for (QTextBlock block = document.begin(); block.isValid() && block.blockNumber() < linesLookedAt;
         block = block.next()) {
        const QString outer = indentationOf(block.text());
        const QString inner = indentationOf(block.next().text());
        if (block.text().trimmed().endsWith(u'{') && inner.size() > outer.size() && inner.startsWith(outer))
            return inner.mid(outer.size());
    }
    return u"    "_s;
}

void removeLevel(const QTextBlock& block, const QString& level)
{
    const QString indentation = indentationOf(block.text());
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                        int(indentation.startsWith(u'\t') ? 1 : std::min(indentation.size(), level.size())));
    cursor.removeSelectedText();
}

template <class Edit>
void editSelectedLines(QTextCursor& cursor, const Edit& edit)
{
    const QTextDocument& document = *cursor.document();
    const QString level = levelOf(document);
    const int last = document.findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0)).blockNumber();
    cursor.beginEditBlock();
    for (QTextBlock block = document.findBlock(cursor.selectionStart()); block.isValid() && block.blockNumber() <= last;
         block = block.next())
        edit(block, level);
    cursor.endEditBlock();
}

} // namespace

void insertIndentedLine(QTextCursor& cursor)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const bool opens = before.trimmed().endsWith(u'{');
    const bool closes = cursor.block().text().mid(cursor.positionInBlock()).startsWith(u'}');
    const QString inner = indentationOf(before) + (opens ? levelOf(*cursor.document()) : QString());
    cursor.insertText(u'\n' + inner);
    if (opens && closes) {
        const int position = cursor.position();
        cursor.insertText(u'\n' + indentationOf(before));
        cursor.setPosition(position);
    }
    cursor.endEditBlock();
}

void insertClosingBrace(QTextCursor& cursor)
{
    cursor.beginEditBlock();
    if (!cursor.hasSelection() && cursor.block().text().left(cursor.positionInBlock()).trimmed().isEmpty())
        removeLevel(cursor.block(), levelOf(*cursor.document()));
    cursor.insertText(u"}"_s);
    cursor.endEditBlock();
}

void indent(QTextCursor& cursor)
{
    if (!cursor.selectedText().contains(QChar::ParagraphSeparator)) {
        cursor.insertText(levelOf(*cursor.document()));
        return;
    }
    editSelectedLines(cursor, [](const QTextBlock& block, const QString& level) {
        if (!block.text().isEmpty())
            QTextCursor(block).insertText(level);
    });
}

void unindent(QTextCursor& cursor)
{
    editSelectedLines(cursor, removeLevel);
}

QTextCursor findInDocument(const QTextCursor& from, const QString& text, int direction)
{
    const QTextDocument& document = *from.document();
    const QTextDocument::FindFlags flags = QTextDocument::FindFlags(QTextDocument::FindCaseSensitively)
                                               .setFlag(QTextDocument::FindBackward, direction < 0);
    const QTextCursor found = document.find(text, from, flags);
    return found.isNull() ? document.find(text, direction < 0 ? document.characterCount() - 1 : 0, flags) : found;
}

int replaceAll(QTextDocument& document, const QString& text, const QString& replacement)
{
    int count = 0;
    QTextCursor step(&document);
    step.beginEditBlock();
    for (QTextCursor match = document.find(text, 0, QTextDocument::FindCaseSensitively); !match.isNull();
         match = document.find(text, match, QTextDocument::FindCaseSensitively)) {
        match.insertText(replacement);
        ++count;
    }
    step.endEditBlock();
    return count;
}

} // namespace gimlet
