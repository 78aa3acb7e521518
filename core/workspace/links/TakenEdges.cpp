#include "links/TakenEdges.h"

#include "links/CodeUnits.h"

// The program follows the edges of the final code, and an earlier graph has other ones.
// 1. Find where the trail entered its last block of the final code.
// 2. The source is the block, in the earlier graph, of the last instruction before that which has one.
// 3. The scheduler mixes instructions from several blocks. The target is the only one of those that the source leads to
//    without passing other code.
// 4. If the next instruction is of the block that the target falls into, that edge is taken too.
// It is a guess unless both links are sure and, where the source branches, the instruction comes from that branch.

namespace gimlet {
namespace {

/// Following an instruction back through the passes is not cheap, and one further off says little.
constexpr std::ptrdiff_t instructionsTried = 12;
constexpr std::size_t longestPath = 4;

struct Place {
    const Block* block = nullptr;
    Evidence evidence = Evidence::None;
    bool isBlocksLast = false;
};

std::optional<Place> placeOf(const Links& links, StepId step, AsmLineId line)
{
    const Snapshot& snapshot = *links.journey().timeline()[step].snapshot;
    Place place;
    for (const Link<StatementId>& link : links.statements(line, step)) {
        const OptionalBlock index = snapshot.lines[link.target].block;
        // A PHI's copies are made in the blocks before it.
        if (!index || snapshot[link.target].kind == StatementKind::Phi)
            continue;
        if (place.block && place.block->index != *index)
            return std::nullopt;
        place.block = snapshot.findBlock(*index);
        place.evidence = stronger(place.evidence, link.evidence);
        const StatementKind kind = snapshot[link.target].kind;
        place.isBlocksLast |=
            kind == StatementKind::Condition || kind == StatementKind::Switch || kind == StatementKind::JumpInsn;
    }
    return place.block ? std::optional(place) : std::nullopt;
}

template <class Iterator>
std::vector<Place> firstPlaces(const Links& links, StepId step, Iterator first, Iterator last, std::size_t count)
{
    std::vector<Place> places;
    for (const Iterator end = first + std::min(last - first, instructionsTried); first != end && places.size() < count;
         ++first) {
        const std::optional<Place> place = placeOf(links, step, *first);
        if (place && std::ranges::count(places, place->block, &Place::block) == 0)
            places.push_back(*place);
    }
    return places;
}

bool onlyLeadsOn(const Snapshot& snapshot, const Block& block)
{
    for (const StatementId id : block.lines) {
        const Statement& statement = snapshot[id];
        if (statement.isCode() && statement.kind != StatementKind::Phi &&
            !(statement.insn && statement.insn->traits.isPlainJump))
            return false;
    }
    return block.successors.size() == 1;
}

std::vector<BlockEdge> onlyPath(const Snapshot& snapshot, const Block& from, BlockIndex to)
{
    std::vector<std::vector<BlockEdge>> paths;
    for (const Edge& edge : from.successors) {
        std::vector<BlockEdge> path{{from.index, edge.to}};
        while (path.back().second != to && path.size() < longestPath) {
            const Block* next = snapshot.findBlock(path.back().second);
            if (!next || !onlyLeadsOn(snapshot, *next))
                break;
            path.emplace_back(next->index, next->successors.front().to);
        }
        if (path.back().second == to)
            paths.push_back(std::move(path));
    }
    return paths.size() == 1 ? paths.front() : std::vector<BlockEdge>();
}

} // namespace

std::vector<Link<BlockEdge>> takenEdges(const Links& links, StepId step, const std::vector<AsmLineId>& trail)
{
    const auto isTransfer = [&](AsmLineId later, AsmLineId earlier) {
        return later <= earlier || finalBlockOf(links, later) != finalBlockOf(links, earlier);
    };
    const auto entry = std::adjacent_find(trail.rbegin(), trail.rend(), isTransfer);
    if (entry == trail.rend())
        return {};
    std::vector<AsmLineId> block;
    for (const AsmLineId line : instructionLines(links)) {
        if (line >= *entry && finalBlockOf(links, line) == finalBlockOf(links, *entry))
            block.push_back(line);
    }
    const std::vector<Place> sources = firstPlaces(links, step, entry + 1, trail.rend(), 1);
    if (sources.empty())
        return {};
    const Snapshot& snapshot = *links.journey().timeline()[step].snapshot;
    const Place& from = sources.front();
    std::vector<Place> targets = firstPlaces(links, step, block.begin(), block.end(), block.size());
    std::erase_if(targets, [&](const Place& to) {
        // One block of the earlier graph may have become several.
        const bool staysInBlock = from.block == to.block && *entry > *(entry + 1);
        return staysInBlock || onlyPath(snapshot, *from.block, to.block->index).empty();
    });
    if (targets.size() != 1)
        return {};

    std::vector<Link<BlockEdge>> edges;
    const auto addPath = [&](const Place& source, const Place& target) {
        const bool isCertain = source.isBlocksLast || source.block->successors.size() == 1;
        const Evidence evidence =
            weaker(weaker(source.evidence, target.evidence), isCertain ? Evidence::Exact : Evidence::Location);
        for (const BlockEdge& edge : onlyPath(snapshot, *source.block, target.block->index))
            edges.push_back({edge, evidence});
    };
    const Place& to = targets.front();
    addPath(from, to);
    if (const std::optional<Place> now = placeOf(links, step, trail.back());
        now && now->block != to.block && to.block->successors.size() == 1)
        addPath(to, *now);
    return edges;
}

} // namespace gimlet
