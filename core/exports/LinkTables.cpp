#include "exports/LinkTables.h"

namespace gimlet {
namespace {

bool looksTheSame(const Step& first, const Step& second)
{
    return first.snapshot == second.snapshot &&
           (first.inlined == second.inlined ||
            (first.inlined && second.inlined && std::ranges::equal(*first.inlined, *second.inlined)));
}

void add(std::vector<LinkTables::Entry>& table, int from, const StatementLinks& links)
{
    for (const auto& [statement, evidence] : links)
        table.push_back({from, statement.value, evidence});
}

} // namespace

LinkTables::LinkTables(LinksPtr links) : m_links(std::move(links)), m_timeline(m_links->journey().timeline())
{
    for (const StepId id : m_timeline.steps().ids()) {
        if (m_views.empty() || !looksTheSame(m_timeline[id.previous()], m_timeline[id]))
            m_views.add(id);
    }
    for (const ViewId view : m_views.ids()) {
        for (const Item item : statementsOf(view)) {
            for (const Link<TextRange>& link : m_links->source(focusOf(item)))
                itemOf(link.target);
        }
    }
}

ViewId LinkTables::viewOf(StepId step) const
{
    return ViewId(int(std::ranges::upper_bound(m_views, step) - m_views.begin()) - 1);
}

std::optional<Item> LinkTables::itemOf(const Focus& focus)
{
    if (const auto* at = std::get_if<StatementAt>(&focus))
        return Item{viewOf(at->step), at->statement.value};
    if (const auto* line = std::get_if<AsmLineId>(&focus))
        return Item{assemblyView, line->value};
    const auto* range = std::get_if<TextRange>(&focus);
    if (!range)
        return std::nullopt;
    const auto [entry, isNew] = m_rangeNumbers.try_emplace(*range, int(m_ranges.size()));
    if (isNew)
        m_ranges.push_back(*range);
    return Item{sourceView, entry->second};
}

Focus LinkTables::focusOf(Item item) const
{
    if (item.view == sourceView)
        return m_ranges[std::size_t(item.index)];
    if (item.view == assemblyView)
        return AsmLineId(item.index);
    return StatementAt{m_views[item.view], StatementId(item.index)};
}

bool LinkTables::isRtl(ViewId view) const
{
    return m_timeline[m_views[view]].snapshot->form == Form::Rtl;
}

std::vector<Item> LinkTables::statementsOf(ViewId view) const
{
    std::vector<Item> items;
    for (const StatementId id : m_timeline[m_views[view]].snapshot->code())
        items.push_back({view, id.value});
    return items;
}

std::vector<Item> LinkTables::instructions() const
{
    std::vector<Item> items;
    for (const PrintedLine& printed : m_links->journey().printedLines())
        items.push_back({assemblyView, printed.line.value});
    return items;
}

void LinkTables::linkToSource(const std::vector<Item>& items, Tables& tables) const
{
    for (const Item item : items) {
        for (const auto& [range, evidence] : m_links->source(focusOf(item)))
            tables[{item.view, sourceView}].push_back({item.index, m_rangeNumbers.at(range), evidence});
    }
}

/// To ask for each range at each view would look at every statement each time. But most statements keep their place
/// in the source from pass to pass, so each place is held against the ranges once.
void LinkTables::linkFromSource(Tables& tables, const std::stop_token& stop) const
{
    std::vector<std::function<bool(const Located&)>> isInRange;
    for (const TextRange range : m_ranges)
        isInRange.push_back(m_links->isIn(range));
    std::map<std::pair<Hash, OptionalCall>, std::vector<int>> known;
    const auto rangesAround = [&](const Located& located) -> const std::vector<int>& {
        const auto [entry, isNew] = known.try_emplace({located.statement->fingerprints.location, located.call});
        for (int range = 0; isNew && range < int(m_ranges.size()); ++range) {
            if (isInRange[std::size_t(range)](located))
                entry->second.push_back(range);
        }
        return entry->second;
    };
    for (ViewId view(0); view < m_views.endId() && !stop.stop_requested(); view = view.next()) {
        std::vector<Entry>& table = tables[{sourceView, view}];
        for (const Item item : statementsOf(view)) {
            std::vector<Link<int>> ranges;
            for (const auto& [located, evidence] :
                 m_links->journey().locatedBy(m_views[view], StatementId(item.index))) {
                for (const int range : rangesAround(located))
                    addLink(ranges, range, evidence);
            }
            for (const auto& [range, evidence] : ranges) {
                if (evidence != Evidence::None)
                    table.push_back({range, item.index, evidence});
            }
        }
    }
}

void LinkTables::linkToAssembly(Item item, Tables& tables) const
{
    for (const auto& [line, evidence] : m_links->instructions(focusOf(item)))
        tables[{item.view, assemblyView}].push_back({item.index, line.value, evidence});
}

void LinkTables::linkToView(Item item, ViewId view, Tables& tables) const
{
    add(tables[{item.view, view}], item.index, m_links->statements(focusOf(item), m_views[view]));
}

/// To `last` and each view of its form before it. A trace goes on from where the one before it ended.
void LinkTables::linkBackwards(Item item, ViewId last, Tables& tables) const
{
    StatementLinks links = m_links->statements(focusOf(item), m_views[last]);
    for (ViewId view = last; !links.empty(); view = view.previous()) {
        add(tables[{item.view, view}], item.index, links);
        if (view.value == 0 || isRtl(view.previous()) != isRtl(last))
            break;
        links = m_timeline.trace(links, m_views[view], m_views[view.previous()]);
    }
}

LinkTables::Tables LinkTables::tables(const std::stop_token& stop) const
{
    const auto viewAt = [this](std::optional<StepId> step) { return step ? OptionalId(viewOf(*step)) : std::nullopt; };
    const OptionalId<ViewId> lastGimple = viewAt(m_timeline.lastGimple());
    const OptionalId<ViewId> lastRtl = viewAt(m_timeline.lastRtl());
    Tables tables;
    const auto forEach = [&stop](const std::vector<Item>& items, const auto& action) {
        for (auto item = items.begin(); item != items.end() && !stop.stop_requested(); ++item)
            action(*item);
    };

    linkFromSource(tables, stop);
    for (int range = 0; range < int(m_ranges.size()) && !stop.stop_requested(); ++range)
        linkToAssembly({sourceView, range}, tables);
    linkToSource(instructions(), tables);
    forEach(instructions(), [&](Item item) {
        linkToAssembly(item, tables);
        linkBackwards(item, *lastRtl, tables);
        if (lastGimple)
            linkBackwards(item, *lastGimple, tables);
    });
    for (const ViewId view : m_views.ids()) {
        linkToSource(statementsOf(view), tables);
        forEach(statementsOf(view), [&](Item item) {
            if (view.next() < m_views.endId() && isRtl(view.next()) == isRtl(view))
                linkToView(item, view.next(), tables);
            if (isRtl(view) && lastGimple)
                view == *lastRtl ? linkBackwards(item, *lastGimple, tables) : linkToView(item, *lastGimple, tables);
        });
    }
    return tables;
}

} // namespace gimlet
