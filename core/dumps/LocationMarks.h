#pragma once

#include "ir/Location.h"

#include <string_view>
#include <vector>

namespace gimlet {

/// Reads the source positions that GCC writes into dumps. File names there are not escaped, so one that holds
/// brackets or quotes can only be told from what surrounds it by knowing it beforehand.
class LocationMarks {
public:
    LocationMarks() = default;
    explicit LocationMarks(const std::vector<std::string>& knownFiles);

    struct Mark {
        /// Absent for GCC's built-in position.
        std::optional<Location> location;
        std::size_t length = 0;
    };

    /// A `[file:line:column] ` at the start of `text`.
    [[nodiscard]] std::optional<Mark> gimpleMark(std::string_view text) const;

    /// A `"file":line:column` at the start of `text`.
    [[nodiscard]] static std::optional<Mark> rtlMark(std::string_view text);

private:
    /// The known names that hold brackets or quotes, and their folders, longest first.
    std::vector<std::string> m_awkwardPrefixes;
};

/// A whole `file:line:column`, with or without GCC's discriminator after it.
std::optional<Location> parseLocation(std::string_view text);

} // namespace gimlet
