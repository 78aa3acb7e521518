#pragma once

#include "explain/Prose.h"

#include <map>

namespace gimlet {

/// The tables in `resources/reference`. The first lines of each say what its columns are.
enum class Glossary {
    Passes,
    Suffixes,
    Comparisons,
    GimpleOperations,
    GimpleFunctions,
    GimpleNames,
    RtlOperations,
    RtlModes,
    RtlRegisters,
    RtlNotes,
};

/// The columns of a row after its key.
class GlossaryRow {
public:
    GlossaryRow() = default;
    explicit GlossaryRow(std::vector<std::string> columns) : m_columns(std::move(columns)) {}

    explicit operator bool() const { return !m_columns.empty(); }
    /// Empty for a column that the row leaves out.
    std::string_view operator[](std::size_t column) const
    {
        return column < m_columns.size() ? m_columns[column] : std::string_view();
    }

private:
    std::vector<std::string> m_columns;
};

using GlossaryRows = std::map<std::string, GlossaryRow, std::less<>>;

const GlossaryRows& rowsOf(Glossary glossary);

/// A row with no columns if there is none.
const GlossaryRow& lookUp(Glossary glossary, std::string_view key);

} // namespace gimlet
