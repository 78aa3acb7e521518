#pragma once

#include "languages/tiny/Syntax.h"

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace gimlet::tiny {

struct Type {
    /// Unknown is the type of whatever has an error. It fits everywhere, so that one mistake gives one message.
    enum class Kind { Unknown, Int, Float, Bool, String, Array, Record };

    struct Field {
        const Node* declaration;
        const Type* type;
    };

    Kind kind = Kind::Unknown;

    /// Of an array. A bound that is absent is known only when the program runs.
    const Type* element = nullptr;
    std::optional<std::int64_t> low;
    std::optional<std::int64_t> high;

    /// Of a record. Its name is the first that `type` gives it.
    std::vector<Field> fields;
    std::unordered_map<std::string_view, std::size_t> fieldIndices;
    std::string name;

    /// The Dimension of an array, or the RecordType.
    const Node* written = nullptr;
    /// Absent if it depends on a bound that is not constant.
    std::optional<std::int64_t> bytes = 0;
    std::int64_t alignment = 1;
    int depth = 0;
    /// With the fields of its fields.
    std::int64_t fieldCount = 0;

    [[nodiscard]] bool is(Kind wanted) const { return kind == wanted || kind == Kind::Unknown; }
    [[nodiscard]] bool isNumber() const { return is(Kind::Int) || is(Kind::Float); }
    [[nodiscard]] std::optional<std::int64_t> count() const;
    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view field) const;
};

Type arrayOf(const Type& element, const Node& dimension, std::optional<std::int64_t> low,
             std::optional<std::int64_t> high);
Type recordOf(std::vector<Type::Field> fields, const Node& written);

bool areSame(const Type& first, const Type& second);
/// For a message, in quotes.
std::string describe(const Type& type);
/// Why GCC cannot be given the type; empty if it can.
std::string limitPassedBy(const Type& type);

/// Absent if the literal does not fit its type.
std::optional<std::int32_t> integerIn(const Node& literal);
std::optional<float> floatIn(const Node& literal);
/// The value of an `int` expression of literals alone; absent for any other, and if the arithmetic is undefined.
std::optional<std::int64_t> constantIn(const Node& expression);

} // namespace gimlet::tiny
