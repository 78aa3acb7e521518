#pragma once

#include "ir/Snapshot.h"

#include <unordered_map>

namespace gimlet {

/// Finds the insns of an RTL snapshot that are code by their UIDs.
class InsnIndex {
public:
    explicit InsnIndex(const Snapshot& snapshot)
    {
        m_ids.reserve(static_cast<std::size_t>(snapshot.lines.size()));
        for (const StatementId id : snapshot.lines.ids()) {
            if (snapshot[id].isCode() && snapshot[id].insn)
                m_ids.emplace(snapshot[id].insn->uid, id);
        }
    }

    [[nodiscard]] std::optional<StatementId> find(InsnUid uid) const
    {
        const auto found = m_ids.find(uid);
        return found == m_ids.end() ? std::nullopt : std::optional(found->second);
    }

private:
    std::unordered_map<InsnUid, StatementId> m_ids;
};

} // namespace gimlet
