#include "exports/Printable.h"

#include "links/Wording.h"
#include "sharing/Packing.h"
#include "toolchain/Flags.h"

#include <array>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr char16_t controlPictures = 0x2400;
constexpr char16_t deletePicture = 0x2421;

bool reordersText(QChar c)
{
    static constexpr std::array directions{QChar::DirLRE, QChar::DirRLE, QChar::DirLRO, QChar::DirRLO, QChar::DirPDF,
                                           QChar::DirLRI, QChar::DirRLI, QChar::DirFSI, QChar::DirPDI};
    return std::ranges::count(directions, c.direction()) > 0;
}

} // namespace

QString describeBuild(const Journey& journey)
{
    const Compilation& compilation = journey.compilation();
    QStringList parts{shortName(journey.function().signature)};
    if (compilation.toolchain) {
        QStringList flags;
        std::ranges::transform(withoutOutputs(compilation.build.input.flags), std::back_inserter(flags), withoutHome);
        parts << compilation.toolchain->displayName() << joinFlags(flags);
    }
    parts.removeAll(QString());
    return printable(parts.join(u" · "_s));
}

QString printable(QString text)
{
    for (QChar& c : text) {
        if (c >= u' ' && c <= u'~')
            continue;
        if (c.unicode() < u' ')
            c = QChar(controlPictures + c.unicode());
        else if (c == u'\x7f')
            c = deletePicture;
        else if (const QChar::Category kind = c.category();
                 kind == QChar::Other_Control || kind == QChar::Separator_Line || kind == QChar::Separator_Paragraph ||
                 reordersText(c) || c.isNonCharacter())
            c = QChar::ReplacementCharacter;
    }
    return text;
}

Row printable(Row row)
{
    for (QString* text : {&row.text, &row.gutter, &row.note})
        *text = printable(std::move(*text));
    return row;
}

} // namespace gimlet
