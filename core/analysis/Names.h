#pragma once

#include "ir/Snapshot.h"

#include <unordered_set>

namespace gimlet {

/// The SSA names or registers of a snapshot, which must outlive this. A global called `x_1` looks like an SSA name
/// but is none: it is not defined exactly once.
class Names {
public:
    explicit Names(const Snapshot& snapshot);

    [[nodiscard]] bool contains(std::string_view name) const;

private:
    Form m_form;
    std::unordered_set<std::string_view> m_defined;
};

} // namespace gimlet
