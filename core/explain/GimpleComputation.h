#pragma once

#include "dumps/StatementSides.h"
#include "explain/GimpleOperands.h"

namespace gimlet {

/// Words for the statements that compute something: assignments and calls, and the test of an `if`.
class GimpleComputation {
public:
    GimpleComputation(const GimpleScope& scope, Parts& parts) : m_scope(scope), m_parts(parts), m_operands(scope, parts)
    {
    }

    Prose assignment(const StatementSides& sides);
    Prose call(const StatementSides& sides);
    /// Removes `a < b`, and returns "a is less than b".
    std::optional<Prose> takeComparison(std::string_view& text);

private:
    std::optional<Prose> copy(const Operand& target, std::string_view source);
    std::optional<Prose> choice(std::string_view source);
    std::optional<Prose> binary(const Operand& target, std::string_view source);
    std::optional<Prose> prefixed(std::string_view source);
    std::optional<Prose> named(std::string_view source);
    std::optional<Prose> operation(std::string_view key, std::string_view spelling, const std::vector<Prose>& operands);
    Prose callee(std::string_view text);

    const GimpleScope& m_scope;
    Parts& m_parts;
    GimpleOperands m_operands;
};

} // namespace gimlet
