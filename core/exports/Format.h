#pragma once

#include <QString>

#include <optional>

namespace gimlet {

enum class Format { Svg, Png, Pdf, Dot, Handout, Exploration };

/// Without the dot.
QString endingOf(Format format);
std::optional<Format> formatOf(const QString& path);

/// Whether it shows one pane, as against a whole journey.
constexpr bool isOfPane(Format format)
{
    return format <= Format::Dot;
}

} // namespace gimlet
