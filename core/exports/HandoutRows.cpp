#include "exports/HandoutRows.h"

#include "exports/Printable.h"
#include "links/Wording.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

template <class Kind>
QJsonArray toJson(const std::vector<std::pair<Span, Kind>>& spans)
{
    QJsonArray json;
    for (const auto& [span, kind] : spans)
        json << span.start << span.length << int(kind);
    return json;
}

QJsonArray toJson(const std::vector<Placement::Point>& points)
{
    QJsonArray json;
    for (const Placement::Point& point : points)
        json << qRound(point.x) << qRound(point.y);
    return json;
}

QJsonArray toJson(const Placement::Frame& frame)
{
    return toJson(std::vector{frame.topLeft, frame.bottomRight});
}

} // namespace

int Pool::add(const QJsonValue& value)
{
    if (const auto known = m_numbers.constFind(value); known != m_numbers.cend())
        return *known;
    m_values.append(value);
    return m_numbers[value] = int(m_values.size()) - 1;
}

QJsonArray differencesOf(const std::vector<int>& numbers, std::size_t stride)
{
    QJsonArray json;
    for (std::size_t index = 0; index < numbers.size(); ++index)
        json.append(numbers[index] - (index < stride ? 0 : numbers[index - stride]));
    return json;
}

QJsonArray toJson(const Row& row)
{
    const Row shown = printable(row);
    QJsonArray changedParts;
    for (const Span& part : shown.changedParts)
        changedParts << part.start << part.length << 0;
    return {shown.text,        int(shown.style),      shown.gutter,        shown.note,   shown.sourceLine,
            int(shown.change), toJson(shown.colours), toJson(shown.names), changedParts, printable(shown.tip)};
}

QJsonObject toJson(const Listing& listing, const Links& links, LinkTables& tables, Pool& rows)
{
    constexpr int noItem = -1;
    std::vector<int> numbers;
    for (int index = 0; index < listing.rowCount(); ++index) {
        const Row row = listing.row(index);
        const std::optional<Item> item = tables.itemOf(row.focus);
        QJsonArray json = toJson(row);
        json << printable(describeFocus(links, row.focus));
        numbers.insert(numbers.end(), {rows.add(json), item ? item->view.value : 0, item ? item->index : noItem});
    }
    return {{u"gutter"_s, listing.gutterWidth()}, {u"rows"_s, differencesOf(numbers, 3)}};
}

QJsonObject toJson(const Graph& graph)
{
    const Placement& placement = *graph.placement;
    QJsonArray nodes;
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        const Graph::Node& node = graph.nodes[index];
        nodes << QJsonArray{toJson(placement.boxes[index]), node.rows.first, node.rows.count, node.isStub,
                            int(node.change)};
    }
    QJsonArray arrows;
    for (std::size_t index = 0; index < graph.arrows.size(); ++index) {
        const Graph::Arrow& arrow = graph.arrows[index];
        const Placement::Route& route = placement.routes[index];
        arrows << QJsonArray{toJson(route.curve), toJson(std::vector{route.tip, route.labelCentre}),
                             int(arrow.look),     arrow.isBack,
                             arrow.label,         int(arrow.change)};
    }
    QJsonArray loops;
    for (std::size_t index = 0; index < graph.loopDepths.size(); ++index)
        loops << QJsonArray{toJson(placement.groups[index]), graph.loopDepths[index]};
    return {{u"size"_s, toJson(std::vector{placement.size})},
            {u"nodes"_s, nodes},
            {u"arrows"_s, arrows},
            {u"loops"_s, loops}};
}

} // namespace gimlet
