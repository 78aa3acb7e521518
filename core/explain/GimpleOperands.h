#pragma once

#include "explain/Explanation.h"
#include "explain/GimpleScope.h"

namespace gimlet {

struct Operand {
    enum class Kind {
        Name,
        Constant,
        Address,
        /// A field, an element, or what an address leads to.
        Place,
        /// Some bits of a value, or all of them as another type.
        View,
        Vector,
        Unknown,
    };

    Kind kind = Kind::Unknown;
    Prose words;
    std::string_view text;

    /// In parentheses unless it is a name or a constant, so that beside other operands it is plain where it ends.
    [[nodiscard]] Prose enclosed() const
    {
        return kind == Kind::Name || kind == Kind::Constant ? words : say("(%1)", words);
    }
};

/// Puts the operands of a GIMPLE statement into words, and labels their parts.
class GimpleOperands {
public:
    GimpleOperands(const GimpleScope& scope, Parts& parts) : m_scope(scope), m_parts(parts) {}

    /// Removes the operand that `text` starts with. On failure, `text` and the parts are as they were.
    std::optional<Operand> take(std::string_view& text);
    /// Removes `a, b, c` and the `close` after it.
    std::optional<std::vector<Prose>> takeList(std::string_view& text, std::string_view close);
    /// All of `text` as one operand, which is only quoted if it is not understood.
    Operand whole(std::string_view text);

private:
    std::optional<Operand> takeBase(std::string_view& text);
    std::optional<Operand> takeConstant(std::string_view& text);
    std::optional<Operand> takeName(std::string_view& text);
    std::optional<Operand> takeMemory(std::string_view& text);
    std::optional<Operand> takeReinterpreted(std::string_view& text);
    std::optional<Operand> takeView(std::string_view& text);
    std::optional<Operand> takePointee(std::string_view& text);
    bool takeSelectors(std::string_view& text, Operand& operand);

    const GimpleScope& m_scope;
    Parts& m_parts;
    int m_depth = 0;
};

/// Removes and returns what stands before the `)` that closes one already removed.
std::optional<std::string_view> takeParenthesized(std::string_view& text);

} // namespace gimlet
