#pragma once

#include "analysis/Evidence.h"
#include "ir/Visit.h"

#include <map>

namespace gimlet {

enum class MatchKind : std::uint8_t { Kept, Renamed, Modified, Moved, Copied, Merged, Created, Removed };

/// A created statement has no `before`, unless a log names the one that it was made for. A removed one has no `after`.
struct Match {
    Match(MatchKind kind, OptionalStatement before, OptionalStatement after, Evidence evidence = Evidence::Exact,
          std::optional<Purpose> purpose = {})
        : before(before), after(after), kind(kind), evidence(evidence), purpose(purpose)
    {
    }

    // In the order that packs them.
    OptionalStatement before;
    OptionalStatement after;
    MatchKind kind;
    Evidence evidence;
    std::optional<Purpose> purpose;

    [[nodiscard]] bool isChange() const { return kind > MatchKind::Renamed; }
    /// Whether `after` is still the statement that `before` was.
    [[nodiscard]] bool continues() const { return kind <= MatchKind::Moved; }
};

/// Which statement of one snapshot became which of another. Each statement that is code is in at least one match.
struct Matching {
    std::vector<Match> matches;
    /// Blocks, edges or nesting differ, whether or not any statement does.
    bool structureChanged = false;

    [[nodiscard]] bool changed() const;
    /// From the second snapshot to the first.
    [[nodiscard]] Matching reversed() const;
};

/// The one matcher, for a pass and the one before it. `facts` are from the log of the pass that made `after`.
Matching match(const Snapshot& before, const Snapshot& after, const PassId& pass, const LogFacts& facts);

/// For two passes far apart. `known` is what the matchings between them add up to.
Matching matchAcross(const Snapshot& before, const Snapshot& after, const std::vector<Match>& known);

/// What is known of two builds beside their code.
struct Relocation {
    /// Where a place in the first one's source is in the second's. Empty if the source is the same.
    std::function<Location(Location)> place;
    /// For each label of a constant in the first, that of the same constant in the second, or one that is nowhere.
    std::map<std::string, std::string> constants;
};

/// For snapshots of two runs of GCC, in which no number means the same.
Matching matchBuilds(const Snapshot& before, const Snapshot& after, const Relocation& relocate);

} // namespace gimlet
