#include "languages/tiny/Types.h"

#include "languages/tiny/Parser.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <utility>

namespace gimlet::tiny {
namespace {

/// libgccjit counts an array's elements in an `int`.
constexpr std::int64_t largestType = std::numeric_limits<std::int32_t>::max();
/// GCC walks through every nested field, and 30 short declarations can make a billion of them.
constexpr std::int64_t mostFields = 10000;

std::int64_t roundedUp(std::int64_t bytes, std::int64_t alignment)
{
    return (bytes + alignment - 1) / alignment * alignment;
}

std::string spellBound(std::optional<std::int64_t> bound)
{
    return bound ? std::to_string(*bound) : "*";
}

std::string spell(const Type& type)
{
    std::string dimensions;
    const Type* base = &type;
    for (; base->element; base = base->element) {
        if (base->low == 0)
            dimensions.append("[").append(spellBound(base->count())).append("]");
        else
            dimensions.append("(").append(spellBound(base->low)).append(":").append(spellBound(base->high)).append(")");
    }
    return (base->name.empty() ? "record" : base->name) + dimensions;
}

std::optional<std::int64_t> apply(char operation, std::int64_t left, std::int64_t right)
{
    if (operation == '/' || operation == '%')
        return right == 0 ? std::nullopt : std::optional(operation == '/' ? left / right : left % right);
    return operation == '+' ? left + right : operation == '-' ? left - right : left * right;
}

} // namespace

std::optional<std::int64_t> Type::count() const
{
    return low && high ? std::optional(*high - *low + 1) : std::nullopt;
}

std::optional<std::size_t> Type::indexOf(std::string_view field) const
{
    const auto found = fieldIndices.find(field);
    return found == fieldIndices.end() ? std::nullopt : std::optional(found->second);
}

Type arrayOf(const Type& element, const Node& dimension, std::optional<std::int64_t> low,
             std::optional<std::int64_t> high)
{
    Type type{.kind = Type::Kind::Array, .element = &element, .low = low, .high = high, .written = &dimension};
    const std::optional<std::int64_t> count = type.count();
    type.bytes = count && element.bytes ? std::optional(*count * *element.bytes) : std::nullopt;
    type.alignment = element.alignment;
    type.depth = element.depth + 1;
    type.fieldCount = element.fieldCount;
    return type;
}

Type recordOf(std::vector<Type::Field> fields, const Node& written)
{
    Type type{.kind = Type::Kind::Record, .fields = std::move(fields), .written = &written};
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        const Type& part = *type.fields[index].type;
        type.fieldIndices.emplace(type.fields[index].declaration->text, index);
        type.bytes = type.bytes && part.bytes ? std::optional(roundedUp(*type.bytes, part.alignment) + *part.bytes)
                                              : std::nullopt;
        type.alignment = std::max(type.alignment, part.alignment);
        type.depth = std::max(type.depth, part.depth + 1);
        type.fieldCount += part.fieldCount + 1;
    }
    if (type.bytes)
        type.bytes = roundedUp(*type.bytes, type.alignment);
    return type;
}

bool areSame(const Type& first, const Type& second)
{
    if (&first == &second || first.kind == Type::Kind::Unknown || second.kind == Type::Kind::Unknown)
        return true;
    return first.count() && first.low == second.low && first.high == second.high &&
           areSame(*first.element, *second.element);
}

std::string describe(const Type& type)
{
    return inQuotes(spell(type));
}

std::string limitPassedBy(const Type& type)
{
    if (type.depth > deepestNesting)
        return "type is nested more than " + std::to_string(deepestNesting) + " levels deep";
    if (type.fieldCount > mostFields)
        return "record has more than " + std::to_string(mostFields) + " fields, counting those of its fields";
    if (type.bytes > largestType || type.count() > largestType)
        return "type has more than " + std::to_string(largestType) + " bytes or elements";
    return {};
}

std::optional<std::int32_t> integerIn(const Node& literal)
{
    std::int32_t value = 0;
    const char* digits = literal.text.data();
    return std::from_chars(digits, digits + literal.text.size(), value).ec == std::errc() ? std::optional(value)
                                                                                          : std::nullopt;
}

std::optional<float> floatIn(const Node& literal)
{
    // Unlike from_chars, this rounds what is too small to zero.
    const float value = std::strtof(std::string(literal.text).c_str(), nullptr);
    return std::isinf(value) ? std::nullopt : std::optional(value);
}

std::optional<std::int64_t> constantIn(const Node& expression)
{
    const Node& node = expression.withoutParentheses();
    if (node.kind == NodeKind::Integer)
        return integerIn(node);
    if (!node.isArithmetic())
        return std::nullopt;
    const std::optional<std::int64_t> left = node.kind == NodeKind::Unary ? 0 : constantIn(node[0]);
    const std::optional<std::int64_t> right = constantIn(node.children.back());
    const std::optional<std::int64_t> result = left && right ? apply(node.text[0], *left, *right) : std::nullopt;
    return result && std::in_range<std::int32_t>(*result) ? result : std::nullopt;
}

} // namespace gimlet::tiny
