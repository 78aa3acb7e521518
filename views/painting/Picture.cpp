#include "painting/Picture.h"

#include "exports/Dot.h"
#include "painting/SheetPainter.h"
#include "process/Sentences.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSet>
#include <QSvgGenerator>

#include <limits>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// Qt paints no further than this.
constexpr int longestPngSide = 32'000;
constexpr qint64 mostPngPixels = 64'000'000;
/// PDF readers refuse a larger page.
constexpr int longestPdfSideInInches = 200;
constexpr int rowsOnPdfPage = 70;

/// Text is measured at the screen's resolution, so every kind of picture has that one.
int resolution()
{
    return QImage(1, 1, QImage::Format_RGB32).logicalDpiY();
}

std::optional<Failure> writePng(const SheetPainter& sheet, const Theme& theme, QBuffer& output)
{
    const auto fits = [](QSize size) {
        return std::max(size.width(), size.height()) <= longestPngSide &&
               qint64(size.width()) * size.height() <= mostPngPixels;
    };
    const QSize size = sheet.pageSize();
    // Twice the size stays sharp on a slide.
    const int scale = fits(size * 4) ? 2 : 1;
    QImage image = fits(size) ? QImage(size * scale, QImage::Format_RGB32) : QImage();
    if (image.isNull())
        return Failure{
            Sentences::tr("The picture would be %1 by %2 pixels. A PNG can have %3 on a side, and %4 million "
                          "in all. Export it as SVG.")
                .arg(size.width())
                .arg(size.height())
                .arg(longestPngSide)
                .arg(mostPngPixels / 1'000'000)};
    image.setDevicePixelRatio(scale);
    QPainter painter(&image);
    sheet.paint(painter, 0, theme);
    painter.end();
    if (!image.save(&output, "PNG"))
        return Failure{Sentences::tr("The picture could not be encoded.")};
    return std::nullopt;
}

std::optional<Failure> writePdf(const SheetPainter& sheet, const Theme& theme, QBuffer& output,
                                const std::stop_token& stop)
{
    const QSizeF inches = QSizeF(sheet.pageSize()) / resolution();
    if (std::max(inches.width(), inches.height()) > longestPdfSideInInches)
        return Failure{
            Sentences::tr("The page would be %1 by %2 inches. A PDF can have %3 on a side. Export it as SVG.")
                .arg(qRound(inches.width()))
                .arg(qRound(inches.height()))
                .arg(longestPdfSideInInches)};
    QPdfWriter writer(&output);
    writer.setCreator(u"Gimlet"_s);
    writer.setResolution(resolution());
    writer.setPageLayout(
        {QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch), QPageLayout::Portrait, QMarginsF()});
    QPainter painter(&writer);
    for (int page = 0; page < sheet.pageCount() && !stop.stop_requested(); ++page) {
        if (page > 0)
            writer.newPage();
        sheet.paint(painter, page, theme);
    }
    return std::nullopt;
}

void writeSvg(const SheetPainter& sheet, const Theme& theme, QBuffer& output)
{
    QSvgGenerator generator;
    generator.setOutputDevice(&output);
    generator.setTitle(u"Gimlet"_s);
    generator.setResolution(resolution());
    generator.setSize(sheet.pageSize());
    generator.setViewBox(QRect({}, sheet.pageSize()));
    QPainter painter(&generator);
    sheet.paint(painter, 0, theme);
    painter.end();

    QString svg = QString::fromUtf8(output.data());
    // Qt opens a group at each change of its state, and most stay empty.
    svg.remove(QRegularExpression(u"<g [^>]*>\\s*</g>\\s*"_s));
    // A reader who lacks the font would otherwise get one with serifs. A quote in the text itself is an entity.
    const QString code = codeFont().family();
    svg.replace(QRegularExpression(uR"(font-family="(?!%1")([^"]*)\")"_s.arg(QRegularExpression::escape(code))),
                uR"(font-family="\1, sans-serif")"_s);
    svg.replace(uR"(font-family="%1")"_s.arg(code), uR"(font-family="%1, monospace")"_s.arg(code));
    // The text was measured in a font of a whole number of pixels.
    QSet<QString> sizes;
    for (const QRegularExpressionMatch& match : QRegularExpression(uR"re(font-size="(\d+\.\d+)")re"_s).globalMatch(svg))
        sizes << match.captured(1);
    for (const QString& size : sizes)
        svg.replace(uR"(font-size="%1")"_s.arg(size), uR"(font-size="%1")"_s.arg(qRound(size.toDouble())));
    output.buffer() = svg.toUtf8();
}

QMap<QString, QString> coloursOf(Appearance appearance)
{
    const Theme& theme = Theme::of(paletteFor(appearance));
    QMap<QString, QString> colours;
    const auto add = [&](const QString& name, const QColor& colour) {
        colours[name] = colour.name() + u"%1"_s.arg(colour.alpha(), 2, 16, QChar(u'0'));
    };
    const std::initializer_list<std::pair<const char*, QColor>> roles{{"window", theme.window},
                                                                      {"paper", theme.paper},
                                                                      {"header", theme.header},
                                                                      {"heading", theme.heading},
                                                                      {"border", theme.border},
                                                                      {"text", theme.text},
                                                                      {"faint", theme.faint},
                                                                      {"accent", theme.accent},
                                                                      {"onAccent", theme.onAccent},
                                                                      {"linked", theme.linked},
                                                                      {"linkedExpression", theme.linkedExpression},
                                                                      {"hovered", theme.hovered},
                                                                      {"hoverOutline", theme.hoverOutline},
                                                                      {"nameUse", theme.nameUse},
                                                                      {"nameDefinition", theme.nameDefinition},
                                                                      {"good", theme.good},
                                                                      {"bad", theme.bad},
                                                                      {"changed", theme.changed},
                                                                      {"addedPaper", theme.addedPaper},
                                                                      {"removedPaper", theme.removedPaper},
                                                                      {"changedPaper", theme.changedPaper},
                                                                      {"caution", theme.caution},
                                                                      {"cautionPaper", theme.cautionPaper},
                                                                      {"edge", theme.edge},
                                                                      {"abnormalEdge", theme.abnormalEdge},
                                                                      {"loop", theme.loop},
                                                                      {"loopBorder", theme.loopBorder}};
    for (const auto& [name, colour] : roles)
        add(QLatin1StringView(name), colour);
    for (std::size_t kind = 0; kind < theme.tokens.size(); ++kind)
        add(u"token%1"_s.arg(kind), theme.tokens.at(kind));
    for (std::size_t line = 0; line < theme.sourceLines.size(); ++line)
        add(u"line%1"_s.arg(line), theme.sourceLines.at(line));
    return colours;
}

} // namespace

Result<QByteArray> pictureOf(const Sheet& sheet, Format format, const Theme& theme, const std::stop_token& stop)
{
    if (format == Format::Dot)
        return dotOf(sheet);
    SheetPainter painter(sheet);
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    std::optional<Failure> failure = checkSize(sheet);
    if (!failure)
        failure = painter.layOut(format == Format::Pdf ? rowsOnPdfPage : std::numeric_limits<int>::max(), stop);
    if (failure)
        return *failure;
    if (format == Format::Svg)
        writeSvg(painter, theme, output);
    else
        failure = format == Format::Png ? writePng(painter, theme, output) : writePdf(painter, theme, output, stop);
    if (stop.stop_requested())
        return Failure{Sentences::tr("The export was cancelled.")};
    return failure ? Result<QByteArray>(*failure) : output.data();
}

HandoutColours handoutColours()
{
    return {coloursOf(Appearance::Light), coloursOf(Appearance::Dark)};
}

} // namespace gimlet
