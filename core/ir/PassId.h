#pragma once

#include <string>
#include <string_view>

namespace gimlet {

enum class PassFamily { Tree, Ipa, Rtl };

/// Dump numbers move between GCC versions and bare names repeat across families, so a pass is family and name.
struct PassId {
    PassFamily family = PassFamily::Tree;
    std::string name;

    auto operator<=>(const PassId&) const = default;

    [[nodiscard]] bool is(PassFamily otherFamily, std::string_view otherName) const
    {
        return family == otherFamily && name == otherName;
    }

    [[nodiscard]] std::string toString() const
    {
        return (family == PassFamily::Tree ? "tree:" : family == PassFamily::Ipa ? "ipa:" : "rtl:") + name;
    }
};

} // namespace gimlet
