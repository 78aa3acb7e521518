#include "analysis/Origins.h"

#include <unordered_map>

namespace gimlet {
namespace {

using OriginPtr = std::shared_ptr<const Origin>;

void inherit(Origin& origin, const Origin& from, Evidence evidence)
{
    for (const Link<StatementId>& link : from.statements)
        addLink(origin.statements, link.target, weaker(link.evidence, evidence));
    if (from.purpose && !origin.purpose) {
        origin.purpose = from.purpose;
        origin.purposeEvidence = weaker(from.purposeEvidence, evidence);
    }
}

/// For an insn of unknown birth: the statements that share its source position.
class LocationGuesses {
public:
    explicit LocationGuesses(const Snapshot& gimple)
    {
        for (const StatementId id : gimple.code()) {
            if (gimple[id].location)
                m_origins[gimple[id].fingerprints.location].statements.push_back({id, Evidence::Location});
        }
    }

    [[nodiscard]] const Origin* find(const Statement& insn) const
    {
        const auto found = m_origins.find(insn.fingerprints.location);
        return found == m_origins.end() ? nullptr : &found->second;
    }

private:
    std::unordered_map<Hash, Origin> m_origins;
};

Table<StatementId, OriginPtr> advance(const Table<StatementId, OriginPtr>& before, const Step& step,
                                      const LocationGuesses& guesses)
{
    Table<StatementId, OriginPtr> after(step.snapshot->lines.size());
    for (const Match& match : step.matching->matches) {
        if (!match.after)
            continue;
        OriginPtr& slot = after[*match.after];
        const OriginPtr& source = match.before ? before[*match.before] : OriginPtr();
        if (!slot && source && match.evidence == Evidence::Exact) {
            slot = source;
            continue;
        }
        Origin origin = slot ? *slot : Origin();
        if (match.purpose)
            origin.purpose = match.purpose;
        if (source)
            inherit(origin, *source, match.evidence);
        else if (const Origin* guess =
                     match.before || match.purpose ? nullptr : guesses.find((*step.snapshot)[*match.after]))
            inherit(origin, *guess, Evidence::Location);
        slot = std::make_shared<const Origin>(std::move(origin));
    }
    return after;
}

} // namespace

Evidence Origin::evidence() const
{
    Evidence best = purpose ? purposeEvidence : Evidence::None;
    for (const Link<StatementId>& link : statements)
        best = stronger(best, link.evidence);
    return best;
}

Evidence Origin::evidenceOfOwnLocation() const
{
    // The register allocator gives its copies the position of whatever insn stands next to them.
    const bool isPlaced = purpose && purpose != Purpose::RegisterCopy && purpose != Purpose::Spill;
    return isPlaced ? purposeEvidence : Evidence::Location;
}

Origins::Origins(const Timeline& timeline) : m_tables(timeline.steps().size())
{
    if (!timeline.lastGimple() || !timeline.lastRtl())
        return;
    const Snapshot& gimple = *timeline[*timeline.lastGimple()].snapshot;
    const LocationGuesses guesses(gimple);
    OriginTable themselves(gimple.lines.size());
    for (const StatementId id : gimple.code())
        themselves[id] = std::make_shared<const Origin>(Origin{{{id, Evidence::Exact}}, {}});

    auto table = std::make_shared<const OriginTable>(std::move(themselves));
    for (const StepId id : IdRange<StepId>{timeline.lastGimple()->next(), timeline.steps().endId()}) {
        if (timeline[id].matching)
            table = std::make_shared<const OriginTable>(advance(*table, timeline[id], guesses));
        m_tables[id] = table;
    }
}

const Origin& Origins::of(StepId step, StatementId insn) const
{
    const OriginTable* table = m_tables[step].get();
    return table && table->ids().contains(insn) && (*table)[insn] ? *(*table)[insn] : m_unknown;
}

} // namespace gimlet
