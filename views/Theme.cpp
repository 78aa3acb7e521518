#include "views/Theme.h"

#include <QFontDatabase>
#include <QGuiApplication>

namespace gimlet {
namespace {

const Theme& themeFor(Appearance appearance)
{
    static const Theme light{
        .window = 0xf1f3f6,
        .paper = 0xffffff,
        .header = 0xf9fafc,
        .heading = 0xf0f2f5,
        .border = 0xd0d6df,
        .text = 0x1d2433,
        .faint = 0x667085,
        .accent = 0x2563eb,
        .onAccent = 0xffffff,
        .linked = 0xdbe8ff,
        .linkedExpression = 0xb0ccff,
        .hovered = 0xefeafb,
        .hoverOutline = 0x8b6fd6,
        .picked = 0x9dc1fb,
        .nameUse = 0xfde9a8,
        .nameDefinition = 0xfbc96b,
        .good = 0x16914c,
        .bad = 0xd6403a,
        .changed = 0xeba437,
        .addedPaper = 0xdff5e6,
        .removedPaper = 0xfde6e5,
        .changedPaper = 0xfde9a8,
        .caution = 0xa86a00,
        .cautionPaper = 0xfff4d6,
        .edge = 0x6b7587,
        .abnormalEdge = 0x8b46c9,
        .loop = QColor(0x25, 0x63, 0xeb, 16),
        .loopBorder = 0xb9cff7,
        .tokens = {0x8b35c4, 0x1f5fd0, 0x0b7a85, 0xb4491f, 0x667085, 0x9a6400, 0x1f5fd0, 0x9a6400, 0x7a8496},
        .sourceLines = {0xa678de, 0xe56b8f, 0x5b9be8, 0x86b94a, 0xeba437, 0x35a8a0},
    };
    static const Theme dark{
        .window = 0x171a21,
        .paper = 0x1f232c,
        .header = 0x252a35,
        .heading = 0x2a303c,
        .border = 0x3a4252,
        .text = 0xdde2ec,
        .faint = 0x98a2b5,
        .accent = 0x6ea3ff,
        .onAccent = 0x0e1420,
        .linked = 0x263d66,
        .linkedExpression = 0x31548f,
        .hovered = 0x352f4d,
        .hoverOutline = 0xa58cf0,
        .picked = 0x3b63a8,
        .nameUse = 0x5c4d1a,
        .nameDefinition = 0x8a5c12,
        .good = 0x4cc982,
        .bad = 0xf47a72,
        .changed = 0xeba437,
        .addedPaper = 0x1c3d2b,
        .removedPaper = 0x47252a,
        .changedPaper = 0x5c4d1a,
        .caution = 0xe8b34e,
        .cautionPaper = 0x413619,
        .edge = 0x939db0,
        .abnormalEdge = 0xc495f2,
        .loop = QColor(0x6e, 0xa3, 0xff, 18),
        .loopBorder = 0x3d5684,
        .tokens = {0xcf9bf5, 0x82b4ff, 0x5fd0d8, 0xf0a57e, 0x8d97aa, 0xe3bd6d, 0x82b4ff, 0xe3bd6d, 0x8d97aa},
        .sourceLines = {0xa678de, 0xe56b8f, 0x5b9be8, 0x86b94a, 0xeba437, 0x35a8a0},
    };
    return appearance == Appearance::Dark ? dark : light;
}

} // namespace

const Theme& Theme::of(const QPalette& palette)
{
    return themeFor(appearanceOf(palette));
}

Appearance appearanceOf(const QPalette& palette)
{
    return palette.color(QPalette::Text).lightness() > palette.color(QPalette::Base).lightness() ? Appearance::Dark
                                                                                                 : Appearance::Light;
}

QPalette paletteFor(Appearance appearance)
{
    const Theme& theme = themeFor(appearance);
    QPalette palette(theme.header, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::AlternateBase, theme.heading);
    palette.setColor(QPalette::ToolTipBase, theme.header);
    palette.setColor(QPalette::PlaceholderText, theme.faint);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::Mid, theme.border);
    palette.setColor(QPalette::Midlight, theme.cautionPaper);
    return palette;
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setFamilies({QStringLiteral("DejaVu Sans Mono"), font.family()});
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(std::max(QGuiApplication::font().pointSizeF(), 9.5));
    // Graphs are scaled, and their boxes are measured once.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

} // namespace gimlet
