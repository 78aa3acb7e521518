#pragma once

#include "ir/Snapshot.h"

#include <unordered_map>

namespace gimlet {

/// Most statements go through most passes untouched. The pool parses each text once and shares the result.
class StatementPool {
public:
    /// `parse` returns a statement from `add` or `share`.
    template <class Parse>
    const Statement* get(Hash text, const Parse& parse)
    {
        const Statement*& statement = m_byText[text];
        if (!statement)
            statement = parse();
        return statement;
    }

    /// A copy has none of the spare room that the parser's strings and vectors grew.
    const Statement* add(const Statement& statement)
    {
        Statement& added = m_store->emplace_back(statement);
        if (added.location && added.fingerprints.location != 0)
            added.location = m_locations.emplace(added.fingerprints.location, added.location).first->second;
        return &added;
    }

    /// For statements that several texts stand for.
    const Statement* share(Hash content, const Statement& statement)
    {
        const Statement*& shared = m_byContent[content];
        if (!shared)
            shared = add(statement);
        return shared;
    }

    /// It keeps the pool's statements alive.
    [[nodiscard]] Snapshot emptySnapshot(Form form) const { return {.form = form, .store = m_store}; }

private:
    std::shared_ptr<StatementStore> m_store = std::make_shared<StatementStore>();
    std::unordered_map<Hash, const Statement*> m_byText;
    std::unordered_map<Hash, const Statement*> m_byContent;
    std::unordered_map<Hash, SharedLocation> m_locations;
};

} // namespace gimlet
