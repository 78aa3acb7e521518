#include "analysis/Origins.h"

#include <unordered_map>

namespace gimlet {
namespace {

void inherit(Origin& origin, const Origin& from, Evidence evidence)
{
    // Those of one origin are distinct, and a macro can give thousands of statements one position.
    const bool mayRepeat = !origin.statements.empty();
    for (const auto& [statement, known] : from.statements) {
        if (mayRepeat)
            addLink(origin.statements, statement, weaker(known, evidence));
        else
            origin.statements.push_back({statement, weaker(known, evidence)});
    }
    if (from.purpose && !origin.purpose) {
        origin.purpose = from.purpose;
        origin.purposeEvidence = weaker(from.purposeEvidence, evidence);
    }
}

} // namespace

/// For an insn of unknown birth: the statements that share its source position.
class Origins::LocationGuesses {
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

Origins::OriginTable Origins::advance(const OriginTable& before, const Step& step, const LocationGuesses& guesses)
{
    OriginTable after(step.snapshot->lines.size());
    for (const Match& match : step.matching->matches) {
        if (!match.after)
            continue;
        OriginId& slot = after[*match.after];
        const OriginId source = match.before ? before[*match.before] : unknown;
        if (slot == unknown && source != unknown && match.evidence == Evidence::Exact) {
            slot = source;
            continue;
        }
        Origin origin = m_origins[slot];
        if (match.purpose)
            origin.purpose = match.purpose;
        if (source != unknown)
            inherit(origin, m_origins[source], match.evidence);
        else if (const Origin* guess =
                     match.before || match.purpose ? nullptr : guesses.find((*step.snapshot)[*match.after]))
            inherit(origin, *guess, Evidence::Location);
        slot = m_origins.add(std::move(origin));
    }
    return after;
}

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
        themselves[id] = m_origins.add({{{id, Evidence::Exact}}, {}});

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
    return m_origins[table && table->ids().contains(insn) ? (*table)[insn] : unknown];
}

} // namespace gimlet
