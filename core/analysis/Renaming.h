#pragma once

#include "analysis/BlockMatching.h"

namespace gimlet {

/// Which name of one snapshot is which of another. An SSA name follows the statement that defines it. Anything else
/// with a number may get a new one, as long as it gets the same one everywhere. A label
/// follows the code after it. The snapshots and the relocation must outlive this.
class Renaming {
public:
    /// Under which every name stays what it is.
    Renaming() = default;
    Renaming(const Snapshot& before, const Snapshot& after, const std::vector<Match>& matches,
             const Relocation* relocation = nullptr);

    /// Empty for a name that has none: it is gone, and something else is spelt like it now.
    [[nodiscard]] std::string_view operator()(std::string_view before) const;

    /// Kept, renamed or modified.
    [[nodiscard]] MatchKind compare(const Statement& before, const Statement& after, const BlockMatching& blocks) const;

private:
    void add(std::string_view before, std::string_view after);
    void followLabels(const Snapshot& before, const Snapshot& after, const Match& match);
    void learnFrom(const Statement& before, const Statement& after);
    [[nodiscard]] bool sameArguments(const Statement& before, const Statement& after,
                                     const BlockMatching& blocks) const;

    std::unordered_map<std::string_view, std::string_view> m_after;
    std::unordered_map<std::string_view, std::string_view> m_before;
};

} // namespace gimlet
