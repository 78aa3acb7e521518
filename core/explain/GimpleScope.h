#pragma once

#include "analysis/Names.h"
#include "explain/Prose.h"

#include <unordered_map>

namespace gimlet {

/// What the names in a snapshot of GIMPLE are, by its signature and declarations. The snapshot must outlive this.
class GimpleScope {
public:
    /// Before the `ssa` pass only GCC's temporaries are SSA names.
    GimpleScope(const Snapshot& snapshot, bool isInSsaForm);

    /// Empty unless it is known. Two variables can share a name, and then it is known only if they agree.
    [[nodiscard]] std::string_view typeOf(std::string_view name) const;
    /// False also for a pointer behind a `typedef`.
    [[nodiscard]] bool isPointer(std::string_view name) const;
    [[nodiscard]] bool isVector(std::string_view name) const { return typeOf(name).starts_with("vector("); }
    [[nodiscard]] bool isSsaName(std::string_view name) const { return m_names.contains(name); }
    /// Whether what is called or jumped to is a value, and not a function or label that shares a variable's name.
    [[nodiscard]] bool holdsAddress(std::string_view destination) const;
    [[nodiscard]] Prose meaningOf(std::string_view name) const;

private:
    struct Declared {
        std::string type;
        bool asParameter = false;
        bool asLocal = false;
        bool hasVersions = false;
    };

    Declared* declare(std::string_view declaration, bool isParameter);
    [[nodiscard]] const Declared* find(std::string_view name) const;
    [[nodiscard]] Prose meaningOfSsaName(std::string_view name) const;
    [[nodiscard]] Prose meaningOfVariable(std::string_view name) const;

    Names m_names;
    bool m_isInSsaForm;
    std::unordered_map<std::string_view, Declared> m_declared;
};

} // namespace gimlet
