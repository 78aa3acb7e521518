#pragma once

#include "builds/Compilation.h"

namespace gimlet {

/// A line of the function list.
struct OutlineEntry {
    /// Absent for a heading.
    std::optional<FunctionId> function;
    int depth = 0;
    QString label;
    /// What is special about it, such as that it was inlined everywhere.
    QString remark;
    std::string symbol;
    std::string signature;
};

using OutlinePtr = std::shared_ptr<const std::vector<OutlineEntry>>;

/// A signature cut down to what tells the function from its neighbours.
std::string labelOf(const Catalog& catalog, FunctionId id);

/// Clones and lambdas stand under their origins, overloads and instances under their common name, and the functions
/// of headers under a heading at the end.
std::vector<OutlineEntry> outlineFunctions(const Compilation& compilation);

} // namespace gimlet
