#pragma once

#include "ir/Hash.h"

#include <memory>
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

/// An optional location, of which the many versions of a statement hold one copy.
class SharedLocation {
public:
    SharedLocation() = default;
    SharedLocation(std::optional<Location> location)
        : m_location(location ? std::make_shared<const Location>(std::move(*location)) : nullptr)
    {
    }

    explicit operator bool() const { return m_location != nullptr; }
    const Location& operator*() const { return *m_location; }
    const Location* operator->() const { return m_location.get(); }
    [[nodiscard]] std::optional<Location> copy() const { return *this ? std::optional(**this) : std::nullopt; }
    bool operator==(const SharedLocation& other) const { return *this && other ? **this == *other : !*this && !other; }

private:
    std::shared_ptr<const Location> m_location;
};

/// 0 stands for no location.
inline Hash hashOf(const std::optional<Location>& location)
{
    return location ? mix(hashOf(location->file), Hash(location->line), Hash(location->column)) : 0;
}

} // namespace gimlet
