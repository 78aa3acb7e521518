#include "dumps/GraphReader.h"

#include "ir/Text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gimlet {
namespace {

constexpr int largestBlockNumber = 1 << 22;

std::optional<std::int16_t> parsePermille(std::string_view text)
{
    if (text.starts_with("always"))
        return 1000;
    if (text.starts_with("never"))
        return 0;
    double percent = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), percent).ec != std::errc())
        return std::nullopt;
    return std::int16_t(std::lround(percent * 10));
}

void addKinds(std::string_view text, Edge& edge)
{
    static constexpr std::array<std::pair<std::string_view, EdgeKind>, 8> kindsByFlag{{
        {"FALLTHRU", EdgeKind::Fallthrough},
        {"TRUE_VALUE", EdgeKind::True},
        {"FALSE_VALUE", EdgeKind::False},
        {"EH", EdgeKind::Exception},
        {"ABNORMAL", EdgeKind::Abnormal},
        {"SIBCALL", EdgeKind::Sibcall},
        {"FAKE", EdgeKind::Fake},
        {"CROSSING", EdgeKind::Crossing},
    }};
    // The flags are the first parenthesis in capitals; the lower-case ones describe the count.
    do
        takeUntil(text, '(');
    while (!text.empty() && (text.front() < 'A' || text.front() > 'Z'));

    for (std::string_view flags = takeUntil(text, ')'); !flags.empty();) {
        const std::string_view flag = takeUntil(flags, ',');
        for (const auto& [spelling, kind] : kindsByFlag) {
            if (flag == spelling)
                edge.add(kind);
        }
    }
}

Edge parseEdge(BlockIndex to, std::string_view details)
{
    Edge edge{to};
    addKinds(details, edge);
    if (skip(details, " ["))
        edge.permille = parsePermille(details);
    return edge;
}

} // namespace

void GraphReader::readComment(std::string_view line)
{
    constexpr std::string_view continuation = ";;          ";
    if (line.starts_with(continuation)) {
        readEdge(trimmedLeft(line.substr(2)));
        return;
    }
    m_list = EdgeList::None;
    line = trimmedLeft(line.substr(2));
    if (skip(line, "basic block ")) {
        if (const std::optional<int> index = takeNumber(line)) {
            startBlock(BlockIndex(*index), m_snapshot.lines.endId());
            m_snapshot.blocks.back().loopDepth = numberAfter(line, "loop depth ").value_or(0);
            m_snapshot.hasGraph = true;
        }
    } else if (skip(line, "pred:")) {
        m_list = EdgeList::Predecessors;
        readEdge(trimmedLeft(line));
    } else if (skip(line, "succ:")) {
        endBlock();
        m_list = EdgeList::Successors;
        readEdge(trimmedLeft(line));
    }
}

void GraphReader::readEdge(std::string_view text)
{
    if (m_snapshot.blocks.empty())
        return;
    Block& block = m_snapshot.blocks.back();
    if (m_list == EdgeList::Predecessors && skip(text, "ENTRY")) {
        m_entryEdges.push_back(parseEdge(block.index, text));
    } else if (m_list == EdgeList::Successors) {
        if (const std::optional<int> to = skip(text, "EXIT") ? exitBlock.value : takeNumber(text))
            block.successors.push_back(parseEdge(BlockIndex(*to), text));
    }
}

void GraphReader::startBlock(BlockIndex index, StatementId first)
{
    // All that follows counts on a block's number being small, and its own.
    if (index <= exitBlock || index.value > largestBlockNumber || !m_started.insert(index).second) {
        ++m_snapshot.notUnderstood;
        index = BlockIndex(std::max(m_started.empty() ? 0 : m_started.rbegin()->value, exitBlock.value) + 1);
        m_started.insert(index);
    }
    const IdRange<StatementId> adopted{first, m_snapshot.lines.endId()};
    if (!m_snapshot.blocks.empty())
        m_snapshot.blocks.back().lines.last = std::min(m_snapshot.blocks.back().lines.last, first);
    for (const StatementId id : adopted)
        m_snapshot.lines[id].block = index;
    m_snapshot.blocks.push_back({index, adopted, {}, 0});
    m_blockIsOpen = true;
}

void GraphReader::endBlock()
{
    m_blockIsOpen = false;
}

void GraphReader::add(Line line)
{
    if (line.statement->kind == StatementKind::NotUnderstood)
        ++m_snapshot.notUnderstood;
    if (m_blockIsOpen) {
        line.block = m_snapshot.blocks.back().index;
        m_snapshot.blocks.back().lines.last = m_snapshot.lines.endId().next();
    }
    m_snapshot.lines.add(line);
}

void GraphReader::finish()
{
    if (m_snapshot.hasGraph)
        completeGraph(m_snapshot, std::move(m_entryEdges));
}

void completeGraph(Snapshot& snapshot, std::vector<Edge> entryEdges)
{
    snapshot.hasGraph = true;
    snapshot.blocks.insert(snapshot.blocks.begin(), {entryBlock, {}, std::move(entryEdges), 0});
    snapshot.blocks.push_back({exitBlock, {}, {}, 0});
    std::vector<BlockIndex> known;
    for (const Block& block : snapshot.blocks)
        known.push_back(block.index);
    std::ranges::sort(known);
    for (Block& block : snapshot.blocks)
        snapshot.notUnderstood += int(std::erase_if(
            block.successors, [&](const Edge& edge) { return !std::ranges::binary_search(known, edge.to); }));
}

} // namespace gimlet
