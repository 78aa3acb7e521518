#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gimlet {

/// One line of what `-fdump-lang-all` makes gcctiny and ghello write.
struct FrontEndItem {
    struct Position {
        int line = 0;
        int column = 0;
    };

    int depth = 0;
    std::string text;
    /// From its first byte to the one after its last. Absent for what has no source.
    std::optional<std::pair<Position, Position>> extent;
};

std::vector<FrontEndItem> readFrontEndDump(std::string_view text);

} // namespace gimlet
