#pragma once

#include "builds/Compilation.h"

namespace gimlet {

/// Which function the user means, said before GCC has told us what functions there are. An empty query means the
/// file's first.
struct FunctionQuery {
    /// A symbol, signature or source name that must match.
    std::string name;
    /// The function that was being shown. It stays, unless the caret is in another that is not just a part of it.
    std::string current;
    /// A byte of the source.
    std::optional<int> caret;

    /// A guess for the plugin that usually takes in the answer.
    [[nodiscard]] Wanted wanted(const SourceMap& source) const;

    /// One function, or several or none if `name` is ambiguous or unknown.
    [[nodiscard]] std::vector<FunctionId> answer(const Compilation& compilation) const;
};

/// Whether none of `callees` has code of its own, and `caller` has taken in one of them, directly or through others.
bool areOnlyInlined(const Catalog& catalog, const std::vector<FunctionId>& callees, FunctionId caller);

/// The functions made from the innermost definition around a byte: one, or a template's instances and the clones.
std::vector<FunctionId> functionsAt(const Compilation& compilation, int offset);

} // namespace gimlet
