#pragma once

#include "ir/Text.h"

#include <cstddef>
#include <string>
#include <string_view>

namespace gimlet::languages {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Bytes of a source text, up to but not including `end`.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool operator==(const Range&) const = default;
};

/// Where a construct is. GCC keeps only one point for it, `position`: an operator, or else a name or keyword.
struct Origin {
    Range range;
    std::size_t position = 0;
};

struct Error {
    Origin origin;
    std::string text;
};

inline std::size_t startOfText(std::string_view text)
{
    return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

/// Whether this byte is the second or a later one of a character in UTF-8.
inline std::string inQuotes(std::string_view text)
{
    return std::string("'").append(text).append("'");
}

} // namespace gimlet::languages
