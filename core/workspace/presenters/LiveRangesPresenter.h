#pragma once

#include "explain/RegisterAllocation.h"
#include "presenters/IrPresenter.h"

namespace gimlet {

enum class LaneGrouping { ByPseudo, ByHome, Spilled };

/// A row of the chart: one pseudo, or all that share a home.
struct Lane {
    QString name;
    QString variable;
    QString home;
    std::vector<PseudoId> pseudos;
};

/// The live ranges of the function's pseudos, and where register allocation put each.
class LiveRangesPresenter : public QObject {
    Q_OBJECT

public:
    /// `rtl` is the pane in which a chosen pseudo is marked.
    LiveRangesPresenter(Navigator& navigator, const IrPresenter& rtl);

    /// Null where there is nothing to draw; `message` then says why.
    [[nodiscard]] const RegisterAllocation* allocation() const
    {
        return m_lanes.empty() ? nullptr : m_allocation.get();
    }
    [[nodiscard]] const std::vector<Lane>& lanes() const { return m_lanes; }
    [[nodiscard]] QString message() const;
    [[nodiscard]] QString notice() const;
    [[nodiscard]] QString subtitle() const;
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }

    [[nodiscard]] const Statement& insnAt(InsnPosition insn) const;
    [[nodiscard]] BlockIndex blockAt(InsnPosition insn) const;
    /// The pseudo whose name is marked or, after `reload`, those in the marked hard register.
    [[nodiscard]] bool isMarked(PseudoId id) const;
    [[nodiscard]] const std::vector<InsnPosition>& selectedInsns() const { return m_selected; }
    /// The lane to show: of the marked pseudo or, failing that, of one in the first selected insn.
    [[nodiscard]] std::optional<int> laneOfSelection() const;
    /// The pseudo of a lane that is live at an insn, or else the nearest.
    [[nodiscard]] PseudoId pseudoAt(const Lane& lane, InsnPosition insn) const;
    [[nodiscard]] QString tipAsHtml(std::optional<PseudoId> id, std::optional<InsnPosition> insn) const;
    /// A line for each pseudo in the lanes, with tabs between its name, its variable and its home.
    [[nodiscard]] QString asText() const;

    [[nodiscard]] LaneGrouping grouping() const { return m_grouping; }
    void setGrouping(LaneGrouping grouping);
    /// A hidden pane does no work until it is shown again.
    void setVisible(bool visible);

    /// Goes to `ira`, marks the pseudo there, and selects the insn with it that is nearest to `near`.
    void choose(PseudoId id, InsnPosition near, Navigator::Move move);
    /// Goes to the pseudo's next insn or, with `direction` -1, to the one before.
    void stepWithin(PseudoId id, int direction);
    void chooseInsn(InsnPosition insn);

Q_SIGNALS:
    void contentChanged();
    void selectionChanged();

private:
    void follow();
    void followSelection();
    void makeLanes();
    void select(InsnPosition insn, const QString& name, Navigator::Move move);

    Navigator& m_navigator;
    const IrPresenter& m_rtl;
    bool m_visible = false;
    LaneGrouping m_grouping = LaneGrouping::ByPseudo;
    std::shared_ptr<const Timeline> m_timeline;
    std::shared_ptr<const RegisterAllocation> m_allocation;
    std::vector<Lane> m_lanes;
    std::vector<InsnPosition> m_selected;
    LatestJob m_job;
};

/// `bx`, or `slot 0 [sp + 16]`.
QString describe(const Home& home);
QString nameOf(const Pseudo& pseudo);

} // namespace gimlet
