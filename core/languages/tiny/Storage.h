#pragma once

#include "languages/tiny/Layout.h"

namespace gimlet::tiny {

/// Gives variables their memory. Most are locals of `main`.
///
/// One whose size is known only at run time, or that would crowd the stack, is a local pointer to memory from `malloc`,
/// which is freed at the end of its scope. (libgccjit has `alloca`, but no way to give that memory back before the
/// function ends.) In a loop, where a call in every round would be felt, it uses a local buffer whenever it fits.
class Storage {
public:
    Storage(Builder& builder, Layout& layout);

    void declare(const Node& variable, const Type& type, bool isInLoop);
    [[nodiscard]] gcc_jit_lvalue* placeOf(const Node& variable) const { return m_places.at(&variable); }
    /// At the end of its scope.
    void release(const Node& variable);

private:
    bool takeFromStack(std::int64_t bytes);
    void allocate(const Node& variable, const Type& type, gcc_jit_lvalue* pointer);

    Builder& m_builder;
    Layout& m_layout;
    std::unordered_map<const Node*, gcc_jit_lvalue*> m_places;
    /// The pointer to free, which is null while the variable is in its buffer.
    std::unordered_map<const Node*, gcc_jit_lvalue*> m_allocations;
    std::int64_t m_stackBytes = 0;
};

} // namespace gimlet::tiny
