#pragma once

#include "ir/Assembly.h"
#include "ir/Function.h"

#include <functional>

namespace gimlet {

/// The byte of the user's file that a location means; absent for a location in a header.
using PlaceInFile = std::function<std::optional<int>(const Location&)>;

/// The functions of one compilation: those of the user's file in its order, then those of headers.
class Catalog {
public:
    Catalog() = default;
    Catalog(const std::vector<FunctionRecord>& records, const std::vector<Inlining>& inlinings,
            const Assembly& assembly, bool assemblyIsPartial, const PlaceInFile& placeInFile);

    [[nodiscard]] const Table<FunctionId, Function>& functions() const { return m_functions; }
    const Function& operator[](FunctionId id) const { return m_functions[id]; }

    [[nodiscard]] std::optional<FunctionId> withSymbol(const std::string& symbol) const;

    /// The functions that a symbol, a signature or a source name can mean. Clones yield to their origin.
    [[nodiscard]] std::vector<FunctionId> named(std::string_view name) const;

    /// The first that the user wrote, or else the first of all.
    [[nodiscard]] std::optional<FunctionId> first() const;

    /// Where a function's code went: what it was merged with, cloned as or inlined into.
    [[nodiscard]] std::vector<FunctionId> heirsOf(FunctionId id) const;

private:
    void relateClones();
    void relateEnclosed();
    void relateInlined(const std::vector<Inlining>& inlinings);
    void relateAliases(const Assembly& assembly);

    Table<FunctionId, Function> m_functions;
    std::unordered_map<std::string, FunctionId> m_bySymbol;
};

/// `call` for `call<int>`, and `A::f` for `A<int>::f`: what overloads and instances of a template have in common.
std::string familyName(std::string_view name);

} // namespace gimlet
