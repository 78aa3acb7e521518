#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gimlet {

/// A node of an RTL expression. GCC's annotations in brackets and angles are not operands and are left out.
struct Rtx {
    enum class Kind { Expression, Vector, Atom };

    Kind kind = Kind::Atom;
    /// An expression's code, such as `plus`, or an atom's spelling.
    std::string text;
    std::string mode;
    std::vector<Rtx> operands;

    [[nodiscard]] bool is(std::string_view code) const { return kind == Kind::Expression && text == code; }
    bool operator==(const Rtx&) const = default;
};

/// The one `set` that a pattern performs beside any clobbers and uses, or null.
const Rtx* singleSet(const Rtx& pattern);

} // namespace gimlet
