#pragma once

#include "languages/driver/Builder.h"
#include "languages/tiny/Types.h"

#include <functional>
#include <map>

namespace gimlet::tiny {

using languages::Builder;

/// Gives tiny's types their shape in memory.
///
/// A type of constant size becomes a libgccjit type. libgccjit has no other kind, so a value whose size is known only
/// at run time is a row of *units*, reached through a pointer: `int[n][m]` is n*m `int`s, and a record with such a
/// field is a row of `int`-sized words. Sizes and offsets are worked out once, where the type is written.
///
/// An lvalue of such a value stands for its first unit.
class Layout {
public:
    using Evaluator = std::function<gcc_jit_rvalue*(const Node&)>;

    Layout(Builder& builder, Evaluator evaluate);

    /// Hands over the code for the type's bounds, unless that was done at an earlier declaration.
    /// The locals that hold them are called `name$size` and the like.
    void define(const Type& type, const std::string& name);

    /// The type itself, if its size is constant.
    gcc_jit_type* unitOf(const Type& type) const { return m_shapes.at(&type).unit; }
    gcc_jit_rvalue* bytesOf(const Type& type, const Origin& origin);

    gcc_jit_lvalue* element(const Type& array, gcc_jit_lvalue* whole, gcc_jit_rvalue* index, const Origin& origin);
    gcc_jit_lvalue* field(const Type& record, gcc_jit_lvalue* whole, std::string_view name, const Origin& origin);
    /// Names the value that a pointer points to, so that its address is again the pointer and not `&*pointer`.
    gcc_jit_lvalue* target(gcc_jit_rvalue* pointer);
    gcc_jit_rvalue* addressOf(gcc_jit_lvalue* place);
    /// The address, as that of the first unit of a value of this type.
    gcc_jit_rvalue* pointerTo(const Type& type, gcc_jit_rvalue* address, const Origin& origin);

private:
    struct Shape {
        gcc_jit_type* unit = nullptr;
        std::int64_t unitBytes = 0;
        /// Null for a type of constant size.
        gcc_jit_rvalue* units = nullptr;
        /// Null if it is 0.
        gcc_jit_rvalue* low = nullptr;
        /// A record has the first if its size is constant, and otherwise the second, in units.
        std::vector<gcc_jit_field*> fields;
        std::vector<gcc_jit_rvalue*> offsets;
    };

    Shape shapeOfArray(const Type& type, const std::string& name);
    Shape shapeOfRecord(const Type& type, const std::string& name);
    gcc_jit_rvalue* arithmetic(gcc_jit_binary_op operation, gcc_jit_rvalue* left, gcc_jit_rvalue* right,
                               const Origin& origin);
    gcc_jit_rvalue* widened(gcc_jit_rvalue* value, const Origin& origin);
    gcc_jit_rvalue* remembered(gcc_jit_rvalue* value, const std::string& name, const Origin& origin);
    [[nodiscard]] gcc_jit_rvalue* constant(std::int64_t value) const;

    Builder& m_builder;
    Evaluator m_evaluate;
    std::unordered_map<const Type*, Shape> m_shapes;
    std::unordered_map<gcc_jit_lvalue*, gcc_jit_rvalue*> m_pointers;
    /// libgccjit assigns an array only to one of the very same type.
    std::map<std::pair<gcc_jit_type*, std::int64_t>, gcc_jit_type*> m_arrays;
};

} // namespace gimlet::tiny
