#pragma once

#include "links/Links.h"

#include <map>

namespace gimlet {

/// What a pane of the handout can show: the source, the assembly, or the IR of a run of passes that left it as it was.
using ViewId = Id<struct ViewTag>;
constexpr ViewId sourceView{-1};
constexpr ViewId assemblyView{-2};

/// A range of the source, a line of assembly or a statement, by its number in its view.
struct Item {
    ViewId view;
    int index = 0;
};

/// The answers of `Links` for all views that can be on the screen together, so that a page only has to look them up.
class LinkTables {
public:
    struct Entry {
        int from = 0;
        int to = 0;
        Evidence evidence = Evidence::Exact;
    };

    using Tables = std::map<std::pair<ViewId, ViewId>, std::vector<Entry>>;

    explicit LinkTables(LinksPtr links);

    /// Each view's first step.
    [[nodiscard]] const Table<ViewId, StepId>& views() const { return m_views; }
    [[nodiscard]] ViewId viewOf(StepId step) const;
    [[nodiscard]] const std::vector<TextRange>& ranges() const { return m_ranges; }

    /// A range of the source gets its number here. Absent for no focus.
    std::optional<Item> itemOf(const Focus& focus);

    /// For the ranges that have a number by now. A pair of views that is there in one order only has the same links
    /// both ways. The source's are not so, since an expression takes in the statements of its parts.
    [[nodiscard]] Tables tables(const std::stop_token& stop) const;

private:
    [[nodiscard]] bool isRtl(ViewId view) const;
    [[nodiscard]] std::vector<Item> statementsOf(ViewId view) const;
    [[nodiscard]] std::vector<Item> instructions() const;
    [[nodiscard]] Focus focusOf(Item item) const;
    void linkToSource(const std::vector<Item>& items, Tables& tables) const;
    void linkFromSource(Tables& tables, const std::stop_token& stop) const;
    void linkToAssembly(Item item, Tables& tables) const;
    void linkToView(Item item, ViewId view, Tables& tables) const;
    void linkBackwards(Item item, ViewId last, Tables& tables) const;

    LinksPtr m_links;
    const Timeline& m_timeline;
    Table<ViewId, StepId> m_views;
    std::vector<TextRange> m_ranges;
    std::map<TextRange, int> m_rangeNumbers;
};

} // namespace gimlet
