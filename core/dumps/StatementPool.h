#pragma once

#include "ir/Statement.h"

#include <memory>
#include <unordered_map>

namespace gimlet {

/// Most statements go through most passes untouched. The pool parses each text once and shares the result.
class StatementPool {
public:
    template <class Parse>
    std::shared_ptr<const Statement> get(Hash text, const Parse& parse)
    {
        std::shared_ptr<const Statement>& statement = m_statements[text];
        if (!statement)
            statement = std::make_shared<const Statement>(parse());
        return statement;
    }

    /// Patterns with the same `hash` do the same.
    std::shared_ptr<const Rtx> share(Hash hash, const Rtx& pattern)
    {
        std::shared_ptr<const Rtx>& shared = m_patterns[hash];
        // A copy has none of the spare room that the parser's vectors grew.
        if (!shared)
            shared = std::make_shared<const Rtx>(pattern);
        return shared;
    }

private:
    std::unordered_map<Hash, std::shared_ptr<const Rtx>> m_patterns;
    std::unordered_map<Hash, std::shared_ptr<const Statement>> m_statements;
};

} // namespace gimlet
