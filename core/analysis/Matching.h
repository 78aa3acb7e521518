#pragma once

#include "analysis/Evidence.h"
#include "ir/Visit.h"

namespace gimlet {

enum class MatchKind : std::uint8_t { Kept, Renamed, Modified, Moved, Copied, Merged, Created, Removed };

/// A created statement has no `before`, unless a log names the one that it was made for. A removed one has no `after`.
struct Match {
    MatchKind kind = MatchKind::Kept;
    OptionalStatement before;
    OptionalStatement after;
    Evidence evidence = Evidence::Exact;
    std::optional<Purpose> purpose;
};

/// Which statement of one snapshot became which of the next. Each statement that is code is in at least one match.
struct Matching {
    std::vector<Match> matches;
    /// Blocks, edges or nesting differ, whether or not any statement does.
    bool structureChanged = false;

    [[nodiscard]] bool changed() const;
};

/// The one matcher. `facts` are from the log of the pass that made `after`.
Matching match(const Snapshot& before, const Snapshot& after, const PassId& pass, const LogFacts& facts);

} // namespace gimlet
