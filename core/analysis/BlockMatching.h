#pragma once

#include "analysis/Matching.h"

#include <unordered_map>

namespace gimlet {

/// Which block of one snapshot is which of another, one to one. Two blocks are the same if each got most of the
/// other's statements. Blocks with no statement in common are the same if the same edges lead to or from them.
class BlockMatching {
public:
    BlockMatching() = default;
    BlockMatching(const Snapshot& before, const Snapshot& after, const std::vector<Match>& matches);

    [[nodiscard]] OptionalBlock after(OptionalBlock before) const { return find(m_after, before); }
    [[nodiscard]] OptionalBlock before(OptionalBlock after) const { return find(m_before, after); }
    /// The block that got most of a block's statements, even if it was joined to another.
    [[nodiscard]] OptionalBlock heir(OptionalBlock before) const
    {
        return after(before) ? after(before) : find(m_heirs, before);
    }

private:
    using Map = std::unordered_map<BlockIndex, BlockIndex>;

    static OptionalBlock find(const Map& map, OptionalBlock block);
    bool pair(BlockIndex before, BlockIndex after);
    void followEdges(const Snapshot& before, const Snapshot& after);

    Map m_after;
    Map m_before;
    Map m_heirs;
};

} // namespace gimlet
