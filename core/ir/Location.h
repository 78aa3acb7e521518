#pragma once

#include "ir/Hash.h"

#include <optional>
#include <string>

namespace gimlet {

/// A place as GCC names it. Lines and columns count from 1, columns in bytes; column 0 means the whole line.
struct Location {
    std::string file;
    int line = 0;
    int column = 0;

    auto operator<=>(const Location&) const = default;
};

/// 0 stands for no location.
inline Hash hashOf(const std::optional<Location>& location)
{
    return location ? mix(hashOf(location->file), Hash(location->line), Hash(location->column)) : 0;
}

} // namespace gimlet
