#pragma once

#include "languages/tiny/Types.h"

#include <deque>
#include <unordered_map>

namespace gimlet::tiny {

/// What the checker finds out about a syntax tree.
struct Meaning {
    /// Of each expression and declaration.
    std::unordered_map<const Node*, const Type*> typeOf;
    /// From each Name to its Variable.
    std::unordered_map<const Node*, const Node*> declarationOf;
    /// A deque, since types point to one another.
    std::deque<Type> types;
    std::vector<Error> errors;
};

/// Resolves names and checks types. The tree may have Broken nodes.
Meaning check(const Node& program);

} // namespace gimlet::tiny
