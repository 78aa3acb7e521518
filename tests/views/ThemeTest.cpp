#include "painting/Theme.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

using namespace gimlet;

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

struct Vision {
    const char* name;
    /// On linear RGB, at full severity: Machado, Oliveira and Fernandes, 2009.
    Matrix matrix;
};

constexpr std::array<Vision, 4> visions{{
    {"normal vision", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia",
     {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}},
    {"deuteranopia",
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}},
    {"tritanopia",
     {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}},
}};

Triple times(const Matrix& matrix, const Triple& colour)
{
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&](const Triple& row) {
        return std::max(0.0, std::inner_product(row.begin(), row.end(), colour.begin(), 0.0));
    });
    return result;
}

/// CIE XYZ, as shares of white.
Triple seen(const QColor& colour, const Vision& vision)
{
    Triple light{colour.redF(), colour.greenF(), colour.blueF()};
    for (double& part : light)
        part = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    light = times(vision.matrix, light);
    for (double& part : light)
        part = std::min(part, 1.0);
    const Triple xyz = times({{{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}}, light);
    return {xyz[0] / 0.9505, xyz[1], xyz[2] / 1.089};
}

/// As WCAG defines it.
double contrast(const QColor& one, const QColor& other, const Vision& vision)
{
    const double ratio = (seen(one, vision)[1] + 0.05) / (seen(other, vision)[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// The distance in CIELAB.
double difference(const QColor& one, const QColor& other, const Vision& vision)
{
    const auto curve = [](double part) { return part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116; };
    Triple apart{};
    std::ranges::transform(seen(one, vision), seen(other, vision), apart.begin(),
                           [&](double first, double second) { return curve(first) - curve(second); });
    return std::hypot(116 * apart[1], 500 * (apart[0] - apart[1]), 200 * (apart[1] - apart[2]));
}

using Colours = std::vector<QColor>;

void expectAtLeast(double least, decltype(contrast) measure, const QColor& one, const QColor& other)
{
    for (const Vision& vision : visions)
        EXPECT_GE(measure(one, other, vision), least)
            << qPrintable(one.name()) << " and " << qPrintable(other.name()) << " with " << vision.name;
}

void expectContrast(double least, const Colours& inks, const Colours& papers)
{
    for (const QColor& ink : inks) {
        for (const QColor& paper : papers)
            expectAtLeast(least, contrast, ink, paper);
    }
}

void expectApart(double least, const Colours& colours)
{
    for (auto one = colours.begin(); one != colours.end(); ++one) {
        for (auto other = colours.begin(); other != one; ++other)
            expectAtLeast(least, difference, *one, *other);
    }
}

class Themes : public testing::TestWithParam<std::tuple<Appearance, Contrast>> {
protected:
    [[nodiscard]] Colours withTokens(Colours inks) const
    {
        inks.insert(inks.end(), theme.tokens.begin(), theme.tokens.end());
        return inks;
    }

    const Theme& theme = Theme::of(std::apply(paletteFor, GetParam()));
    const bool isHigh = std::get<Contrast>(GetParam()) == Contrast::High;
    const Colours lineBars{theme.sourceLines.begin(), theme.sourceLines.end()};
};

TEST(ColourVision, TheMeasuresKnowWhatIsHardToSee)
{
    EXPECT_NEAR(contrast(Qt::black, Qt::white, visions[0]), 21, 0.01);
    EXPECT_NEAR(contrast(0x767676, Qt::white, visions[0]), 4.54, 0.01);
    const std::array<std::pair<QColor, QColor>, 3> confused{
        {{0xa678de, 0x5b9be8}, {0x86b94a, 0xeba437}, {0x5b9be8, 0x35a8a0}}};
    for (const auto& [one, other] : confused) {
        EXPECT_GT(difference(one, other, visions[0]), 30);
        EXPECT_TRUE(std::ranges::any_of(visions, [&, pair = std::pair(one, other)](const Vision& vision) {
            return difference(pair.first, pair.second, vision) < 11;
        }));
    }
}

TEST_P(Themes, TextCanBeReadOnAllThatLiesBehindIt)
{
    const Theme& t = theme;
    expectContrast(isHigh ? 7 : 4.5,
                   withTokens({t.text, t.faint, t.accent, t.good, t.bad, t.caution, t.edge, t.abnormalEdge}),
                   {t.paper, t.header, t.heading, t.window});
    expectContrast(isHigh ? 7 : 4.5, {t.onAccent}, {t.accent, t.bad});
    expectContrast(isHigh ? 5.5 : 4.5, withTokens({t.text, t.faint, t.good, t.bad, t.caution}),
                   {t.linked, t.hovered, t.addedPaper, t.removedPaper, t.changedPaper, t.cautionPaper, t.nameUse});
    expectContrast(isHigh ? 4.5 : 3, withTokens({t.text}), {t.linkedExpression, t.picked, t.nameDefinition});
}

TEST_P(Themes, MarksStandOut)
{
    expectContrast(3, lineBars, {theme.paper});
    expectContrast(3, {theme.changed, theme.hoverOutline}, {theme.paper});
    if (isHigh)
        expectContrast(3, {theme.border, theme.loopBorder}, {theme.paper});
}

TEST_P(Themes, ColoursThatMeanDifferentThingsLookDifferent)
{
    expectApart(20, {theme.good, theme.bad, theme.changed});
    expectApart(14, lineBars);
    const double fills = isHigh ? 8 : 5;
    expectApart(fills, {theme.paper, theme.linked, theme.addedPaper, theme.removedPaper});
    expectApart(fills, {theme.paper, theme.linked, theme.hovered});
    expectApart(fills, {theme.paper, theme.nameUse, theme.nameDefinition});
}

INSTANTIATE_TEST_SUITE_P(All, Themes,
                         testing::Combine(testing::Values(Appearance::Light, Appearance::Dark),
                                          testing::Values(Contrast::Normal, Contrast::High)));

} // namespace
