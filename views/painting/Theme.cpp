#include "painting/Theme.h"

#include "painting/Zoom.h"

#include <QFontDatabase>
#include <QGuiApplication>

namespace gimlet {
namespace {

// ThemeTest holds these against contrast ratios, and against three kinds of colour blindness.

Theme lightTheme()
{
    return {
        .window = 0xf1f3f6,
        .paper = 0xffffff,
        .header = 0xf9fafc,
        .heading = 0xf0f2f5,
        .border = 0xd0d6df,
        .text = 0x1d2433,
        .faint = 0x5a6479,
        .accent = 0x1556d9,
        .onAccent = 0xffffff,
        .linked = 0xdbe7fe,
        .linkedExpression = 0xb0ccff,
        .hovered = 0xefebfa,
        .hoverOutline = 0x8b6fd6,
        .picked = 0x9ec2fc,
        .nameUse = 0xfeeaa9,
        .nameDefinition = 0xfbc96b,
        .good = 0x006d60,
        .bad = 0xb02406,
        .changed = 0xb68800,
        .addedPaper = 0xdbf8ee,
        .removedPaper = 0xfee2e0,
        .changedPaper = 0xfeeaa9,
        .caution = 0x8b5500,
        .cautionPaper = 0xfff4d6,
        .edge = 0x636d7e,
        .abnormalEdge = 0x8b46c9,
        .loop = QColor(0x25, 0x63, 0xeb, 16),
        .loopBorder = 0xb9cff7,
        .tokens = {0x8b35c4, 0x1255c4, 0x006b73, 0xa43b12, 0x5a6479, 0x8a5600, 0x1255c4, 0x8a5600, 0x5c6576},
        .sourceLines = {0x9564be, 0xde6088, 0x5a89ec, 0x709e45, 0xc1810b, 0x1a9d8f},
    };
}

Theme highContrastLightTheme()
{
    Theme theme = lightTheme();
    theme.window = 0xffffff;
    theme.header = 0xffffff;
    theme.heading = 0xeceef2;
    theme.border = 0x8e939b;
    theme.text = Qt::black;
    theme.faint = 0x444d61;
    theme.accent = 0x0034a9;
    theme.linked = 0xc4dbff;
    theme.hovered = 0xf2e5ff;
    theme.picked = 0xa2c6ff;
    theme.good = 0x005546;
    theme.bad = 0x8f0200;
    theme.addedPaper = 0xc9f4e3;
    theme.removedPaper = 0xfad3c9;
    theme.caution = 0x6d4000;
    theme.edge = 0x454e5c;
    theme.abnormalEdge = 0x6a26a4;
    theme.loopBorder = 0x8091b6;
    theme.tokens = {0x7116a7, 0x003ca0, 0x005357, 0x862200, 0x444d61, 0x6c4100, 0x003ca0, 0x6c4100, 0x484e5a};
    return theme;
}

Theme darkTheme()
{
    return {
        .window = 0x171a21,
        .paper = 0x1f232c,
        .header = 0x252a35,
        .heading = 0x2a303c,
        .border = 0x3a4252,
        .text = 0xdde2ec,
        .faint = 0xa9b2c4,
        .accent = 0x6ea3ff,
        .onAccent = 0x0e1420,
        .linked = 0x253c65,
        .linkedExpression = 0x31548f,
        .hovered = 0x352f4d,
        .hoverOutline = 0xa58cf0,
        .picked = 0x2e579b,
        .nameUse = 0x4e410e,
        .nameDefinition = 0x7b5103,
        .good = 0x45d6bd,
        .bad = 0xffa081,
        .changed = 0xf5dc50,
        .addedPaper = 0x143d38,
        .removedPaper = 0x47252a,
        .changedPaper = 0x4e410e,
        .caution = 0xe8b34e,
        .cautionPaper = 0x413619,
        .edge = 0x939db0,
        .abnormalEdge = 0xc495f2,
        .loop = QColor(0x6e, 0xa3, 0xff, 18),
        .loopBorder = 0x3d5684,
        .tokens = {0xd29ff9, 0x8ab6ff, 0x5fd0d8, 0xf5aa83, 0xa9b2c4, 0xe3bd6d, 0x8ab6ff, 0xe3bd6d, 0xa9b2c4},
        .sourceLines = {0x9563be, 0xe56b8f, 0x5396e8, 0x86ba54, 0xeaa432, 0x41baaf},
    };
}

Theme highContrastDarkTheme()
{
    Theme theme = darkTheme();
    theme.window = Qt::black;
    theme.paper = Qt::black;
    theme.header = Qt::black;
    theme.heading = 0x1e222b;
    theme.border = 0x545b6a;
    theme.text = 0xffffff;
    theme.faint = 0xb5bdce;
    theme.accent = 0x8eafff;
    theme.onAccent = Qt::black;
    theme.linked = 0x2b3761;
    theme.linkedExpression = 0x22457e;
    theme.picked = 0x194484;
    theme.nameUse = 0x483b0c;
    theme.nameDefinition = 0x634300;
    theme.good = 0x48dac3;
    theme.bad = 0xffb18e;
    theme.addedPaper = 0x16403b;
    theme.removedPaper = 0x462429;
    theme.changedPaper = 0x493c09;
    theme.caution = 0xeeb954;
    theme.edge = 0xa5aec1;
    theme.abnormalEdge = 0xcb9bf9;
    theme.loopBorder = 0x465c8a;
    theme.tokens = {0xdeaaff, 0xa3c0ff, 0x62d3db, 0xffb48e, 0xb6becf, 0xe3bd6d, 0xa3c0ff, 0xe3bd6d, 0xb6becf};
    return theme;
}

const Theme& themeFor(Appearance appearance, Contrast contrast)
{
    static const std::array<std::array<Theme, 2>, 2> themes{
        {{lightTheme(), highContrastLightTheme()}, {darkTheme(), highContrastDarkTheme()}}};
    return themes.at(std::size_t(appearance)).at(std::size_t(contrast));
}

} // namespace

const Theme& Theme::of(const QPalette& palette)
{
    const Theme& high = themeFor(appearanceOf(palette), Contrast::High);
    return palette.color(QPalette::Text) == high.text ? high : themeFor(appearanceOf(palette), Contrast::Normal);
}

Appearance appearanceOf(const QPalette& palette)
{
    return palette.color(QPalette::Text).lightness() > palette.color(QPalette::Base).lightness() ? Appearance::Dark
                                                                                                 : Appearance::Light;
}

QPalette paletteFor(Appearance appearance, Contrast contrast)
{
    const Theme& theme = themeFor(appearance, contrast);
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
    font.setPointSizeF(std::max(QGuiApplication::font().pointSizeF(), 9.5 * zoom()));
    // Graphs are scaled, and their boxes are measured once.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

} // namespace gimlet
