#include "analysis/Overlay.h"
#include "analysis/BlockIndexMap.h"

#include <algorithm>
#include <utility>

namespace gimlet {
namespace {

using Mark = Overlay::Mark;

class Maker {
public:
    explicit Maker(const Diff& diff)
        : m_diff(diff), m_before(*diff.before), m_after(*diff.after), m_newMarks(m_after.lines.size()),
          m_oldMarks(m_before.lines.size())
    {
    }

    Overlay make()
    {
        markLines();
        placeOldLines();
        m_overlay.snapshot = {m_after.form,     m_after.signature,     {},           {},
                              m_after.hasGraph, m_after.notUnderstood, m_after.store};
        StatementId next(0);
        const auto addLinesBefore = [&](StatementId end) {
            for (; next < end; next = next.next())
                addNewLine(next);
        };
        for (const Block& block : m_after.blocks) {
            addLinesBefore(block.lines.first);
            openBlock(block, block.index);
            for (const StatementId id : m_atStartOf[block.index])
                addOldLine(id, block.index);
            addLinesBefore(block.lines.last);
            closeBlock();
            for (const Block* removed : m_removedAfter[block.index])
                addRemovedBlock(*removed);
        }
        addLinesBefore(m_after.lines.endId());
        for (const StatementId id : m_atEnd)
            addOldLine(id, {});
        addEdges();
        return std::move(m_overlay);
    }

private:
    /// A statement can be in several matches. The one in which it goes on says most about it.
    void markLines()
    {
        for (const Match& match : m_diff.matching.matches) {
            const auto prefer = [&](std::optional<Mark>& mark, bool isOld) {
                if (!mark || match.kind < mark->kind)
                    mark = Mark{match.kind, match.before, match.after, isOld};
            };
            if (match.after)
                prefer(m_newMarks[*match.after], false);
            if (match.before && match.kind != MatchKind::Created)
                prefer(m_oldMarks[*match.before], true);
        }
    }

    [[nodiscard]] bool staysInPlace(const Mark& mark) const
    {
        return mark.kind <= MatchKind::Renamed ||
               (mark.kind == MatchKind::Modified &&
                (m_before.blocks.empty() ||
                 m_diff.blocks.heir(m_before.lines[*mark.before].block) == m_after.lines[*mark.after].block));
    }

    void placeOldLines()
    {
        if (m_before.blocks.empty() || m_after.blocks.empty()) {
            m_atEnd = placeAmongSurvivors(m_before.lines.ids());
            return;
        }
        const std::vector<BlockIndex> removed = m_diff.removedBlocks();
        const std::set<BlockIndex> isRemoved(removed.begin(), removed.end());
        BlockIndex last = m_after.blocks.front().index;
        BlockIndex spare = std::ranges::max(m_after.blocks, {}, &Block::index).index;
        for (const Block& block : m_before.blocks) {
            std::vector<StatementId> homeless = placeAmongSurvivors(block.lines);
            const OptionalBlock heir = m_diff.blocks.heir(block.index);
            last = heir && heir != exitBlock && (m_after.hasGraph || heir != entryBlock) ? *heir : last;
            // A block that was joined to another lives on there. Only one with nothing left is drawn as gone.
            if (heir && (homeless.empty() || m_diff.blocks.after(block.index))) {
                m_numbers[block.index] = *heir;
                m_atStartOf[*heir].insert(m_atStartOf[*heir].end(), homeless.begin(), homeless.end());
            } else if (isRemoved.contains(block.index) || !homeless.empty()) {
                m_numbers[block.index] = spare = spare.next();
                m_removedAfter[last].push_back(&block);
                m_atStartOf[spare] = std::move(homeless);
            }
        }
    }

    /// Puts each line that is gone next to one of the same range that stayed. Returns them if none did.
    std::vector<StatementId> placeAmongSurvivors(IdRange<StatementId> lines)
    {
        std::vector<StatementId> waiting;
        OptionalStatement anchor;
        for (const StatementId id : lines) {
            const std::optional<Mark>& mark = m_oldMarks[id];
            if (mark && staysInPlace(*mark)) {
                anchor = mark->after;
                std::ranges::copy(std::exchange(waiting, {}), std::back_inserter(m_above[*anchor]));
            }
            if (!mark || mark->kind <= MatchKind::Renamed)
                continue;
            if (mark->kind == MatchKind::Modified)
                m_above[*mark->after].push_back(id);
            else
                (anchor ? m_below[*anchor] : waiting).push_back(id);
        }
        return waiting;
    }

    void openBlock(const Block& block, BlockIndex number)
    {
        const StatementId first = m_overlay.snapshot.lines.endId();
        m_overlay.snapshot.blocks.push_back(
            {number, {first, first}, number == block.index ? block.successors : std::vector<Edge>(), block.loopDepth});
    }

    void closeBlock() { m_overlay.snapshot.blocks.back().lines.last = m_overlay.snapshot.lines.endId(); }

    void addRemovedBlock(const Block& block)
    {
        const BlockIndex number = m_numbers.at(block.index);
        m_overlay.removedBlocks[number] = block.index;
        openBlock({exitBlock, {}, {}, block.loopDepth}, number);
        for (const StatementId id : m_atStartOf[number])
            addOldLine(id, number);
        closeBlock();
    }

    void addOldLine(StatementId id, OptionalBlock block)
    {
        m_overlay.snapshot.lines.add(
            {m_before.lines[id].statement, block, m_after.form == Form::Rtl ? 0 : m_before.lines[id].indent});
        m_overlay.marks.add(*m_oldMarks[id]);
    }

    void addNewLine(StatementId id)
    {
        const Line& line = m_after.lines[id];
        const auto addOldLines = [&](const std::unordered_map<StatementId, std::vector<StatementId>>& beside) {
            if (const auto found = beside.find(id); found != beside.end()) {
                for (const StatementId old : found->second)
                    addOldLine(old, line.block);
            }
        };
        addOldLines(m_above);
        m_overlay.snapshot.lines.add(line);
        m_overlay.marks.add(m_newMarks[id].value_or(Mark{MatchKind::Kept, {}, id, false}));
        addOldLines(m_below);
    }

    void addEdges()
    {
        for (const BlockIndex block : m_diff.addedBlocks())
            m_overlay.addedBlocks.insert(block);
        for (const auto& [from, edge] : m_diff.addedEdges())
            m_overlay.addedEdges.emplace(from, edge.to);
        std::unordered_map<BlockIndex, Block*> blocks;
        for (Block& block : m_overlay.snapshot.blocks)
            blocks[block.index] = &block;
        const BlockIndexMap present(m_after);
        for (auto [from, edge] : m_diff.removedEdges()) {
            const bool wasWithinJoin = m_numbers.at(from) == m_numbers.at(edge.to) && from != edge.to;
            Block& block = *blocks.at(m_numbers.at(from));
            edge.to = m_numbers.at(edge.to);
            // The edge of a block that was joined to another has only changed its owner.
            if (present.hasEdge(block.index, edge.to, edge)) {
                m_overlay.addedEdges.erase({block.index, edge.to});
            } else if (!wasWithinJoin) {
                m_overlay.removedEdgesFrom.emplace(block.index, block.successors.size());
                block.successors.push_back(edge);
            }
        }
    }

    const Diff& m_diff;
    const Snapshot& m_before;
    const Snapshot& m_after;
    Table<StatementId, std::optional<Mark>> m_newMarks;
    Table<StatementId, std::optional<Mark>> m_oldMarks;
    /// Lines of the earlier snapshot, by the line or block of the overlay that they go with.
    std::unordered_map<StatementId, std::vector<StatementId>> m_above;
    std::unordered_map<StatementId, std::vector<StatementId>> m_below;
    std::unordered_map<BlockIndex, std::vector<StatementId>> m_atStartOf;
    std::vector<StatementId> m_atEnd;
    std::unordered_map<BlockIndex, std::vector<const Block*>> m_removedAfter;
    /// The overlay's number for each earlier block.
    std::unordered_map<BlockIndex, BlockIndex> m_numbers;
    Overlay m_overlay;
};

} // namespace

Overlay overlayOf(const Diff& diff)
{
    return Maker(diff).make();
}

} // namespace gimlet
