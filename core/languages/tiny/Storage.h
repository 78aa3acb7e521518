#pragma once

#include "languages/tiny/Layout.h"

namespace gimlet::tiny {

/// Gives variables their memory. Most are locals of `main`.
///
/// One whose size is known only at run time, or that would crowd the stack, is a local pointer to memory from `malloc`.
/// libgccjit has `alloca`, but no way to give that memory back before the function ends. A variable keeps its memory
/// for the next round of a loop, and exchanges it only when it needs more.
class Storage {
public:
    Storage(Builder& builder, Layout& layout);

    void declare(const Node& variable, const Type& type);
    gcc_jit_lvalue* placeOf(const Node& variable) const { return m_places.at(&variable); }

    /// Around each scope and each loop, so that memory is freed when its scope or its outermost loop ends.
    void enterScope();
    void leaveScope();
    void enterLoop();
    void leaveLoop();

private:
    struct Held {
        Origin origin;
        gcc_jit_lvalue* pointer;
    };

    void allocate(const Node& variable, const Type& type, gcc_jit_lvalue* pointer);
    void release(const Held& held);

    Builder& m_builder;
    Layout& m_layout;
    std::unordered_map<const Node*, gcc_jit_lvalue*> m_places;
    std::int64_t m_stackBytes = 0;
    std::vector<std::vector<Held>> m_scopes;
    int m_loopDepth = 0;
    /// The end of the code before the outermost loop.
    Builder::Mark m_beforeLoop{};
};

} // namespace gimlet::tiny
