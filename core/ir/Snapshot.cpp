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

std::string openingOf(const Line& line)
{
    const Insn& insn = *line.statement->insn;
    std::string text = insn.head + " " + (insn.uidIsHidden ? "#" : std::to_string(insn.uid.value));
    text += " " + std::to_string(line.previous.value) + " " + std::to_string(line.next.value);
    return line.printedBlock.value < 0 ? text : text + " " + std::to_string(line.printedBlock.value);
}

std::string fullForm(const Line& line)
{
    return line.statement->insn ? openingOf(line) + line.statement->insn->body : line.statement->text;
}

} // namespace gimlet
