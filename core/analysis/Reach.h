#pragma once

#include "analysis/Evidence.h"
#include "ir/Snapshot.h"

namespace gimlet {

/// Evidence for each statement of a snapshot; `None` for those not reached.
class Reach {
public:
    explicit Reach(const Snapshot& snapshot, const StatementLinks& start = {}) : m_evidence(snapshot.lines.size())
    {
        std::ranges::fill(m_evidence, Evidence::None);
        for (const Link<StatementId>& link : start)
            add(link.target, link.evidence);
    }

    void add(StatementId id, Evidence evidence) { m_evidence[id] = stronger(m_evidence[id], evidence); }
    Evidence operator[](StatementId id) const { return m_evidence[id]; }
    [[nodiscard]] bool has(StatementId id) const
    {
        return m_evidence.ids().contains(id) && m_evidence[id] != Evidence::None;
    }

    [[nodiscard]] StatementLinks links() const
    {
        StatementLinks result;
        for (const StatementId id : m_evidence.ids()) {
            if (has(id))
                result.push_back({id, m_evidence[id]});
        }
        return result;
    }

private:
    Table<StatementId, Evidence> m_evidence;
};

} // namespace gimlet
