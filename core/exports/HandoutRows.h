#pragma once

#include "exports/LinkTables.h"
#include "listings/Graph.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace gimlet {

// Rows and graphs as resources/handout reads them.

/// Keeps each value once, since one pass leaves nearly all of a function to the next.
class Pool {
public:
    int add(const QJsonValue& value);
    [[nodiscard]] const QJsonArray& values() const { return m_values; }

private:
    QJsonArray m_values;
    QHash<QJsonValue, int> m_numbers;
};

/// Each number less the one `stride` before it. Most are then the same, and take next to no room once compressed.
QJsonArray differencesOf(const std::vector<int>& numbers, std::size_t stride);

QJsonArray toJson(const Row& row);

/// For each row: its number in `rows`, where it ends with what the status line says of it, and its item.
QJsonObject toJson(const Listing& listing, const Links& links, LinkTables& tables, Pool& rows);

/// The graph has its placement.
QJsonObject toJson(const Graph& graph);

} // namespace gimlet
