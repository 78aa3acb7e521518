#pragma once

#include "languages/tiny/Lexer.h"

#include <string_view>
#include <vector>

namespace gimlet::tiny {

/// Beside each kind: its `text`, then its children.
enum class NodeKind {
    Program, ///< statements
    Block,   ///< statements

    Variable,   ///< the name; type
    TypeAlias,  ///< the name; type
    Assignment, ///< place, value
    Read,       ///< place
    Write,      ///< value
    If,         ///< condition, Block, and another Block for `else`
    While,      ///< condition, Block
    For,        ///< Assignment, Limit, Block

    Name,        ///< the name
    Integer,     ///< the digits
    Float,       ///< the digits
    String,      ///< the string with its quotes
    Boolean,     ///< `true` or `false`
    Unary,       ///< the operator; operand
    Binary,      ///< the operator; left, right
    Index,       ///< array, index
    Member,      ///< the field's name; record
    Parentheses, ///< expression
    Limit,       ///< the expression after `to`

    BasicType,  ///< `int`, `float` or `bool`
    NamedType,  ///< the name
    RecordType, ///< Fields
    Field,      ///< the name; type
    ArrayType,  ///< the elements' type, then Dimensions from the outermost
    Dimension,  ///< a count, or a lower and an upper bound

    Broken ///< stands for what could not be parsed, so that every node has the children listed here
};

struct Node {
    NodeKind kind = NodeKind::Broken;
    Origin origin;
    /// Points into the source text.
    std::string_view text;
    std::vector<Node> children;
    /// The longest way down from here, in nodes.
    int height = 1;

    const Node& operator[](std::size_t child) const { return children[child]; }
    [[nodiscard]] bool isExpression() const { return kind >= NodeKind::Name && kind <= NodeKind::Limit; }
    [[nodiscard]] bool isOperator(std::string_view spelling) const
    {
        return (kind == NodeKind::Unary || kind == NodeKind::Binary) && text == spelling;
    }
    [[nodiscard]] bool isLogical() const { return isOperator("and") || isOperator("or") || isOperator("not"); }
    [[nodiscard]] bool isArithmetic() const
    {
        return isOperator("+") || isOperator("-") || isOperator("*") || isOperator("/") || isOperator("%");
    }
    [[nodiscard]] const Node& withoutParentheses() const
    {
        return kind == NodeKind::Parentheses ? children[0].withoutParentheses() : *this;
    }
};

} // namespace gimlet::tiny
