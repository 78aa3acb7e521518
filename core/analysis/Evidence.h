#pragma once

#include "ir/Id.h"

#include <algorithm>
#include <cstdint>

namespace gimlet {

/// How a link is known, from the surest to the least sure.
enum class Evidence : std::uint8_t { Exact, Log, Compiler, Location, None };

/// A chain of links is as sure as its least sure one.
constexpr Evidence weaker(Evidence first, Evidence second)
{
    return std::max(first, second);
}

constexpr Evidence stronger(Evidence first, Evidence second)
{
    return std::min(first, second);
}

constexpr bool isGuess(Evidence evidence)
{
    return evidence >= Evidence::Location;
}

/// Why GCC made an insn that no statement asked for.
enum class Purpose : std::uint8_t { Entry, ReturnValue, Frame, PhiCopy, RegisterCopy, Spill, Jump, Nop };

template <class Target>
struct Link {
    Target target;
    Evidence evidence = Evidence::Exact;

    bool operator==(const Link&) const = default;
};

using StatementLinks = std::vector<Link<StatementId>>;

/// Keeps one link for each target, the surest.
template <class Target>
void addLink(std::vector<Link<Target>>& links, const Target& target, Evidence evidence)
{
    const auto found = std::ranges::find(links, target, &Link<Target>::target);
    if (found == links.end())
        links.push_back({target, evidence});
    else
        found->evidence = stronger(found->evidence, evidence);
}

} // namespace gimlet
