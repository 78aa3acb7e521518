#pragma once

#include "links/FrontEndSteps.h"
#include "session/Baseline.h"
#include "toolchain/Stages.h"

namespace gimlet {

/// What comes before or after the passes, and opens a pane of its own.
using Landmark = std::variant<Stage, FrontEndStep>;

QString describe(Landmark landmark);
QString shortName(Landmark landmark);

/// The columns of the timeline: the function's passes or, in a comparison, those of both builds.
class TimelinePresenter : public QObject {
    Q_OBJECT

public:
    TimelinePresenter(Navigator& navigator, Baseline& baseline, Comparer& comparer);

    struct Column {
        /// Null in a build that did not run the pass.
        const Step* own = nullptr;
        const Step* other = nullptr;
        bool differs = false;

        [[nodiscard]] const Step& step() const { return own ? *own : *other; }
        [[nodiscard]] bool changed() const { return (own && own->changed) || (other && other->changed); }
    };

    [[nodiscard]] const Table<ColumnId, Column>& columns() const { return m_columns; }
    [[nodiscard]] std::vector<Landmark> landmarksBefore() const;
    [[nodiscard]] static std::vector<Landmark> landmarksAfter() { return {Stage::Assemble, Stage::Link}; }
    [[nodiscard]] bool hasSecondLane() const { return m_comparer.isActive(); }
    [[nodiscard]] ColumnId columnOf(StepId step) const;
    /// There must be columns.
    [[nodiscard]] ColumnId cursor() const;
    /// The pass that the cursor's is held against, if one was chosen.
    [[nodiscard]] std::optional<ColumnId> base() const;
    [[nodiscard]] QString tipAsHtml(ColumnId id) const;

    void goTo(ColumnId id, Navigator::Move move);
    void stepBy(int direction, bool changedOnly) { m_navigator.stepBy(direction, changedOnly); }
    /// Makes it the base or, if it is that already, goes back to the pass before.
    void toggleBase(ColumnId id);

Q_SIGNALS:
    void columnsChanged();
    void cursorMoved();

private:
    void follow();

    Navigator& m_navigator;
    Baseline& m_baseline;
    Comparer& m_comparer;
    /// What the columns point into. Their owners say when they go.
    std::weak_ptr<const Timeline> m_timeline;
    std::weak_ptr<const Comparison> m_comparison;
    bool m_hadSecondLane = false;
    Table<ColumnId, Column> m_columns;
};

} // namespace gimlet
