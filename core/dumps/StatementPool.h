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

private:
    std::unordered_map<Hash, std::shared_ptr<const Statement>> m_statements;
};

} // namespace gimlet
