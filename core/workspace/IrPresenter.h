#pragma once

#include "layout/Layouter.h"
#include "workspace/Graph.h"
#include "workspace/ListingPresenter.h"

namespace gimlet {

/// A GIMPLE or an RTL pane: which step it shows, as text or as a graph.
class IrPresenter : public ListingPresenter {
    Q_OBJECT

public:
    /// `form` is GIMPLE, which takes in GENERIC, or RTL.
    IrPresenter(Navigator& navigator, Layouter& layouter, Form form);

    [[nodiscard]] Form form() const { return m_form; }
    /// GENERIC where that is what the pane shows.
    [[nodiscard]] QString title() const;
    [[nodiscard]] IrStyle style() const { return m_style; }
    void setStyle(IrStyle style);
    /// A pinned pane stays at its pass while the timeline's cursor moves.
    [[nodiscard]] bool isPinned() const { return m_pinned.has_value(); }
    void setPinned(bool pinned);
    void setMetrics(GraphMetrics metrics) { m_metrics = metrics; }

    [[nodiscard]] bool showsGraph() const { return m_showsGraph; }
    /// Null until it has been laid out.
    [[nodiscard]] const GraphPtr& graph() const { return m_graph; }

    [[nodiscard]] QString markedName() const override;
    [[nodiscard]] bool isBusy() const override { return m_layoutJob.isRunning(); }
    void select(TextPlace place, Navigator::Move move) override;
    /// Where only a part of the graph is drawn, makes it the part around this row.
    void drawAround(int row);

Q_SIGNALS:
    void graphChanged();

private:
    Content present() override;
    [[nodiscard]] std::optional<StepId> chooseStep(const Timeline& timeline) const;
    [[nodiscard]] QString subtitleFor(const Timeline& timeline) const;
    void dropGraph();
    /// Returns the notice that goes with the graph.
    QString layOut(int centreRow);
    void prepareNeighbours();

    Layouter& m_layouter;
    Form m_form;
    IrStyle m_style;
    GraphMetrics m_metrics;
    std::optional<PassId> m_pinned;
    std::optional<StepId> m_step;
    std::shared_ptr<const IrListing> m_listing;
    bool m_showsGraph = false;
    GraphPtr m_graph;
    std::optional<int> m_centreRow;
    QString m_graphNotice;
    QString m_layoutFailure;
    LatestJob m_layoutJob;
    LatestJob m_neighbourJob;
};

} // namespace gimlet
