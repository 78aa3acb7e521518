#pragma once

#include "syntax/Token.h"

#include <QColor>
#include <QFont>
#include <QPalette>

#include <array>

namespace gimlet {

enum class Appearance { Light, Dark };
enum class Contrast { Normal, High };

/// Colours by their meaning. Views look the theme up from their palette, so a new palette repaints everything.
struct Theme {
    QColor window;
    QColor paper;
    QColor header;
    QColor heading;
    QColor border;
    QColor text;
    QColor faint;
    QColor accent;
    QColor onAccent;

    /// Behind what the selection links to, what the pointer's place links to, and text picked for copying.
    QColor linked;
    QColor linkedExpression;
    QColor hovered;
    QColor hoverOutline;
    QColor picked;
    QColor nameUse;
    QColor nameDefinition;

    QColor good;
    QColor bad;
    QColor changed;
    /// Behind rows that a pass added or removed, and behind the operands that it changed.
    QColor addedPaper;
    QColor removedPaper;
    QColor changedPaper;
    QColor caution;
    QColor cautionPaper;
    QColor edge;
    QColor abnormalEdge;
    QColor loop;
    QColor loopBorder;

    /// In the order of `TokenKind`.
    std::array<QColor, 9> tokens;
    std::array<QColor, 6> sourceLines;

    [[nodiscard]] QColor colourOf(TokenKind kind) const { return tokens.at(std::size_t(kind)); }
    /// The bar that marks code from one line of the source in every pane.
    [[nodiscard]] QColor colourOfLine(int line) const { return sourceLines.at(std::size_t(line) % sourceLines.size()); }

    static const Theme& of(const QPalette& palette);
};

QPalette paletteFor(Appearance appearance, Contrast contrast = Contrast::Normal);
Appearance appearanceOf(const QPalette& palette);

QFont codeFont();

} // namespace gimlet
