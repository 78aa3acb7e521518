#pragma once

#include "layout/Layouter.h"
#include "listings/Graph.h"
#include "presenters/ListingPresenter.h"
#include "session/Annotator.h"
#include "session/Baseline.h"

namespace gimlet {

/// A GIMPLE or an RTL pane: which step it shows, as text or as a graph.
class IrPresenter : public ListingPresenter {
    Q_OBJECT

public:
    /// `form` is GIMPLE, which takes in GENERIC, or RTL.
    IrPresenter(Navigator& navigator, Baseline& baseline, Annotator& annotator, Layouter& layouter, Form form);

    [[nodiscard]] Baseline& baseline() const { return m_baseline; }

    [[nodiscard]] Form form() const { return m_form; }
    /// GENERIC where that is what the pane shows.
    [[nodiscard]] QString title() const;
    [[nodiscard]] IrStyle style() const { return m_style; }
    void setStyle(IrStyle style);
    /// A pinned pane stays at its pass while the timeline's cursor moves.
    [[nodiscard]] bool isPinned() const { return m_pinned.has_value(); }
    void setPinned(bool pinned);
    /// At the pass that a pane of the same form shows.
    void pinLike(const IrPresenter& other);
    void setMetrics(GraphMetrics metrics);

    [[nodiscard]] bool showsGraph() const { return m_showsGraph; }
    /// The layout program failed, and `notice` says how.
    [[nodiscard]] bool lacksLayout() const { return m_lacksLayout; }
    /// Null until it has been laid out.
    [[nodiscard]] const GraphPtr& graph() const { return m_graph; }

    /// For the graph that has been laid out.
    [[nodiscard]] const GraphMarks& graphMarks() const { return m_graphMarks; }

    [[nodiscard]] QString markedName() const override;
    [[nodiscard]] bool isBusy() const override { return m_layoutJob.isRunning() || m_changes.isBusy(); }
    [[nodiscard]] std::vector<const PlacedRemark*> remarksOn(const Row& row) const override;
    void select(TextPlace place, Navigator::Move move) override;
    /// Where only a part of the graph is drawn, makes it the part around this row.
    void drawAround(int row);

Q_SIGNALS:
    void graphChanged();
    void graphMarksChanged();

private:
    Content present() override;
    void forget() override;
    [[nodiscard]] std::optional<StepId> chooseStep(const Timeline& timeline) const;
    [[nodiscard]] QString subtitleFor(const Timeline& timeline) const;
    void dropGraph();
    /// Returns the notice that goes with the graph.
    QString layOut(int centreRow);
    void publish(Result<Graph> graph);
    void markGraph();
    void prepareNeighbours();

    Baseline& m_baseline;
    Annotator& m_annotator;
    Layouter& m_layouter;
    Form m_form;
    IrStyle m_style;
    GraphMetrics m_metrics;
    std::optional<PassId> m_pinned;
    std::optional<StepId> m_step;
    std::shared_ptr<const IrListing> m_listing;
    bool m_showsGraph = false;
    GraphPtr m_graph;
    /// The last one that was laid out, which the view shows until the next is.
    GraphPtr m_earlierGraph;
    GraphMarks m_graphMarks;
    /// A heading is no focus, but a click on it chooses its block.
    std::optional<int> m_chosenHeading;
    std::optional<int> m_centreRow;
    QString m_graphNotice;
    QString m_layoutFailure;
    bool m_lacksLayout = false;
    ChangesSource m_changes{[this] { refresh(); }};
    LatestJob m_layoutJob;
    LatestJob m_neighbourJob;
};

} // namespace gimlet
