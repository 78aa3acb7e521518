#include "painting/Zoom.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QPointer>
#include <QToolTip>
#include <QWidget>

#include <algorithm>
#include <array>
#include <vector>

namespace gimlet {
namespace {

constexpr std::array zoomSteps{0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0, 2.5, 3.0};

QFont desktopFont()
{
    return QFontDatabase::systemFont(QFontDatabase::GeneralFont);
}

QFont scaled(QFont font, double factor)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

} // namespace

double zoom()
{
    return QApplication::font().pointSizeF() / desktopFont().pointSizeF();
}

void setZoom(double factor)
{
    const double change = factor / zoom();
    if (qFuzzyCompare(float(change), 1.0F))
        return;
    std::vector<std::pair<QPointer<QWidget>, QFont>> ownFonts;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_SetFont) && (widget->font().resolveMask() & QFont::SizeResolved) != 0)
            ownFonts.emplace_back(widget, scaled(widget->font(), change));
    }
    QApplication::setFont(scaled(desktopFont(), factor));
    QToolTip::setFont(QApplication::font());
    for (const auto& [widget, font] : ownFonts) {
        if (widget)
            widget->setFont(font);
    }
}

double nextZoom(double factor, int direction)
{
    const auto* const next =
        direction > 0 ? std::ranges::upper_bound(zoomSteps, factor) : std::ranges::lower_bound(zoomSteps, factor);
    return direction > 0 ? *std::min(next, zoomSteps.end() - 1) : *(std::max(next, zoomSteps.begin() + 1) - 1);
}

double projectorZoom(int screenWidth)
{
    constexpr double lineHeightsAcross = 68;
    constexpr double least = 1.3;
    return boundedZoom(std::max(least, screenWidth / (lineHeightsAcross * QFontMetricsF(desktopFont()).height())));
}

double boundedZoom(double factor)
{
    return std::clamp(factor, zoomSteps.front(), zoomSteps.back());
}

} // namespace gimlet
