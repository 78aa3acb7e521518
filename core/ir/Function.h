#pragma once

#include "ir/Id.h"
#include "ir/Location.h"

#include <vector>

namespace gimlet {

/// What one compiler run says about a function's identity.
struct FunctionRecord {
    /// The only key that holds through a whole run.
    DeclUid uid;
    /// As GCC prints it; not unique.
    std::string name;
    /// The last assembler name that it had.
    std::string symbol;
    std::optional<Location> location;
    /// Its title in the `original` dump, where that is known.
    std::string genericTitle;
    /// Whether the run dumped all of its passes.
    bool captured = false;
    /// The language made it, as it does a copy constructor or a lambda's call operator.
    bool implicit = false;
    /// It would have had code, but the run left it out to save time.
    bool skipped = false;
};

struct Inlining {
    std::string calleeSymbol;
    std::string callerSymbol;
};

/// An entry of the function list.
struct Function {
    std::string name;
    /// For people: in C++ with the parameter types.
    std::string signature;
    std::string symbol;
    std::optional<Location> location;
    /// Absent for code that GCC wrote without running its passes, such as some thunks.
    std::optional<FunctionRecord> record;
    bool fromHeader = false;
    /// Whether the assembly has code under its symbol.
    bool emitted = false;
    std::vector<std::string> aliases;

    /// What a clone or an outlined part was made from.
    std::optional<FunctionId> origin;
    /// The function in which a lambda or a nested function is written.
    std::optional<FunctionId> enclosing;
    /// The identical function of which this one became an alias.
    std::optional<FunctionId> mergedInto;
    std::vector<FunctionId> inlinedInto;
};

} // namespace gimlet
