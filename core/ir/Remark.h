#pragma once

#include "ir/Location.h"

#include <vector>

namespace gimlet {

enum class RemarkKind { Optimized, Missed, Note };

/// What an optimizer said about a loop or a statement, in GCC's words.
struct Remark {
    RemarkKind kind = RemarkKind::Note;
    std::optional<Location> location;
    std::string text;
    /// What else GCC said on the way to it.
    std::vector<std::string> details;
};

} // namespace gimlet
