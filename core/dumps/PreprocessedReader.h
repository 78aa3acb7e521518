#pragma once

#include "ir/Location.h"

#include <vector>

namespace gimlet {

struct PreprocessedLine {
    std::string text;
    Location location;
    /// The header that the main file includes and that this line came in with; empty for a line of the main file.
    std::string include;
};

/// The lines of `gcc -E` that are not empty. A line that GCC broke around a system header's macro is whole again.
std::vector<PreprocessedLine> readPreprocessed(std::string_view text);

} // namespace gimlet
