#pragma once

#include <QTextCursor>

namespace gimlet {

// The edits that a key or a button makes, each one step for undo.

/// Starts a line with the indentation of this one, and one level more after an opening brace.
void insertIndentedLine(QTextCursor& cursor);

/// A closing brace at the start of a line takes one level of indentation back.
void insertClosingBrace(QTextCursor& cursor);

/// Tab: a level of indentation at the caret, or before each selected line.
void indent(QTextCursor& cursor);
void unindent(QTextCursor& cursor);

/// Case matters, as it does to the compiler. The search wraps around.
QTextCursor findInDocument(const QTextCursor& from, const QString& text, int direction);

/// Returns how many matches there were.
int replaceAll(QTextDocument& document, const QString& text, const QString& replacement);

} // namespace gimlet
