#pragma once

#include "syntax/SourceText.h"

#include <optional>

namespace gimlet {

/// One node of a tree that is listed from the root down.
struct OutlineNode {
    int depth = 0;
    std::string text;
    /// Absent for what has no source.
    std::optional<TextRange> range;
};

using Outline = std::vector<OutlineNode>;

} // namespace gimlet
