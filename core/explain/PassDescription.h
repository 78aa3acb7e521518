#pragma once

#include "explain/Prose.h"
#include "ir/PassId.h"

#include <optional>

namespace gimlet {

struct PassDescription {
    std::string_view title;
    /// Those that its gate looks at, the main one first. None if no flag but the `-O` level has a say.
    std::vector<std::string_view> flags;
    Prose text;
};

/// The instances of a pass, such as `ccp1` and `ccp2`, share one. Absent for a pass that Gimlet does not know.
std::optional<PassDescription> descriptionOf(const PassId& pass);

} // namespace gimlet
