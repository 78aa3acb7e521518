#include "exports/Format.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// In the order of `Format`.
constexpr std::array endings{"svg"_L1, "png"_L1, "pdf"_L1, "dot"_L1, "html"_L1, "gimlet"_L1};

} // namespace

QString endingOf(Format format)
{
    return endings.at(std::size_t(format));
}

std::optional<Format> formatOf(const QString& path)
{
    const auto* const found = std::ranges::find(endings, QFileInfo(path).suffix().toLower());
    return found == endings.end() ? std::nullopt : std::optional(Format(found - endings.begin()));
}

} // namespace gimlet
