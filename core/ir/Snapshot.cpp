#include "ir/Snapshot.h"

#include <algorithm>

namespace gimlet {

const Block* Snapshot::findBlock(BlockIndex index) const
{
    const auto found = std::ranges::find(blocks, index, &Block::index);
    return found == blocks.end() ? nullptr : &*found;
}

int Snapshot::loopDepthOf(StatementId id) const
{
    const Block* block = lines[id].block ? findBlock(*lines[id].block) : nullptr;
    return block ? block->loopDepth : 0;
}

std::vector<StatementId> Snapshot::code() const
{
    std::vector<StatementId> result;
    result.reserve(static_cast<std::size_t>(lines.size()));
    for (const StatementId id : lines.ids()) {
        if (lines[id].statement->isCode())
            result.push_back(id);
    }
    return result;
}

std::optional<Location> Snapshot::firstLocation() const
{
    const auto found = std::ranges::find_if(lines, [](const Line& line) { return bool(line.statement->location); });
    return found == lines.end() ? std::nullopt : found->statement->location.copy();
}

} // namespace gimlet
