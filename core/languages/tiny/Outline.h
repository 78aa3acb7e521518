#pragma once

#include "languages/tiny/Syntax.h"

#include <string>
#include <vector>

namespace gimlet::tiny {

/// One node of the syntax tree, for those who show the tree and need not know the language.
struct OutlineItem {
    int depth = 0;
    /// Such as `while`, `binary +` or `name total`.
    std::string label;
    Range range;
    /// The byte whose line and column GCC is given for this node.
    std::size_t position = 0;

    bool isExpression = false;
};

/// Each node before its children, which are in the order of the text.
std::vector<OutlineItem> outlineOf(const Node& root);

} // namespace gimlet::tiny
