#pragma once

#include "ir/Id.h"

#include <string>
#include <string_view>
#include <vector>

namespace gimlet {

using RegisterNumber = Id<struct RegisterTag>;

/// A node of an RTL expression. GCC's annotations in brackets and angles are not operands and are left out.
struct Rtx {
    enum class Kind { Expression, Vector, Atom };

    Kind kind = Kind::Atom;
    /// An expression's code, such as `plus`, or an atom's spelling.
    std::string text;
    std::string mode;
    std::vector<Rtx> operands;
    /// All of it, flags and annotations too, in the text that it was read from.
    std::string_view printed;

    [[nodiscard]] bool is(std::string_view code) const { return kind == Kind::Expression && text == code; }
    [[nodiscard]] bool isNumber() const { return is("const_int") || is("const_double") || is("const_wide_int"); }
    [[nodiscard]] bool isNegativeInteger() const
    {
        return is("const_int") && !operands.empty() && operands.front().text.starts_with('-');
    }
    [[nodiscard]] bool isAsm() const { return is("asm_operands") || is("asm_input"); }
    /// It tells GCC's passes something, and does nothing.
    [[nodiscard]] bool isMarker() const { return is("use") || is("clobber"); }
    /// Its operands are then its inputs and its name.
    [[nodiscard]] bool isUnspec() const { return text.starts_with("unspec") && operands.size() == 2; }
    /// The `v` of `(mem/v:SI ...)`.
    [[nodiscard]] bool hasFlag(char flag) const;
    /// What GCC printed after the last operand of an expression, such as `[orig:93 b ] [93]`.
    [[nodiscard]] std::string_view annotation() const;
};

/// `ax` or `r93`, as compact RTL has it. `reg` must have an operand.
std::string nameOfRegister(const Rtx& reg);

/// A register that has only a number, and no name as hard and virtual registers have.
std::optional<RegisterNumber> pseudoOf(const Rtx& rtx);

/// The one `set` that a pattern performs beside any clobbers and uses, or null.
const Rtx* singleSet(const Rtx& pattern);

} // namespace gimlet
