#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace gimlet {

using Hash = std::uint64_t;

inline Hash hashOf(std::string_view text)
{
    return std::hash<std::string_view>{}(text);
}

/// Depends on the order of its arguments.
constexpr Hash mix(Hash first, Hash second)
{
    const Hash product = (first ^ (first >> 29)) * 0xbf58476d1ce4e5b9 + second + 0x9e3779b97f4a7c15;
    return (product ^ (product >> 32)) * 0x94d049bb133111eb;
}

template <class... Rest>
constexpr Hash mix(Hash first, Hash second, Hash third, Rest... rest)
{
    return mix(mix(first, second), third, rest...);
}

} // namespace gimlet
