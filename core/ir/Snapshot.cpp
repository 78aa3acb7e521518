#include "ir/Snapshot.h"

#include <algorithm>

namespace gimlet {

bool Edge::is(EdgeKind kind) const
{
    return std::ranges::find(kinds, kind) != kinds.end();
}

const Block* Snapshot::findBlock(BlockIndex index) const
{
    const auto found = std::ranges::find(blocks, index, &Block::index);
    return found == blocks.end() ? nullptr : &*found;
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
    const auto found =
        std::ranges::find_if(lines, [](const Line& line) { return line.statement->location.has_value(); });
    return found == lines.end() ? std::nullopt : found->statement->location;
}

std::string fullForm(const Line& line)
{
    const Statement& statement = *line.statement;
    return statement.insn ? statement.insn->head + line.insnNumbers + statement.insn->body : statement.text;
}

int bodyOffset(const Line& line)
{
    return line.statement->insn ? static_cast<int>(line.statement->insn->head.size() + line.insnNumbers.size()) : 0;
}

} // namespace gimlet
