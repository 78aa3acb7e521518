#pragma once

#include "links/Remarks.h"
#include "listings/Listing.h"
#include "session/Navigator.h"
#include "session/RunMarks.h"

namespace gimlet {

/// What a pane of rows shows, and what its gestures mean.
class ListingPresenter : public QObject {
    Q_OBJECT

public:
    explicit ListingPresenter(Navigator& navigator);

    /// Null where there is nothing to list; `message` then says why.
    [[nodiscard]] const ListingPtr& listing() const { return m_content.listing; }
    [[nodiscard]] const QString& subtitle() const { return m_content.subtitle; }
    /// May hold links to functions, written as HTML.
    [[nodiscard]] const QString& message() const { return m_content.message; }
    /// Something to know about what is listed.
    [[nodiscard]] const QString& notice() const { return m_content.notice; }
    [[nodiscard]] const RowMarks& selected() const { return m_selected; }
    [[nodiscard]] const RowMarks& hovered() const { return m_hovered; }
    [[nodiscard]] virtual QString markedName() const { return {}; }
    /// What the optimizers said about a row.
    [[nodiscard]] virtual std::vector<const PlacedRemark*> remarksOn(const Row& /*row*/) const { return {}; }
    /// Where to start reading when nothing is selected.
    [[nodiscard]] virtual int homeRow() const;
    /// The row's own tip and the remarks on it.
    [[nodiscard]] QString tipOf(const Row& row) const;
    /// A row with all that its colours and marks say, for a screen reader.
    [[nodiscard]] QString spokenText(int index) const;
    [[nodiscard]] const std::string& function() const { return m_navigator.selection().function; }
    [[nodiscard]] const Builder& builder() const { return m_navigator.builder(); }
    [[nodiscard]] virtual bool isBusy() const { return false; }

    /// Makes this a pane that shows where the program stands, and that takes breakpoints.
    void showRun(RunMarks& marks);
    [[nodiscard]] bool takesBreakpoints() const { return m_run != nullptr; }
    /// The rows of the instruction that runs next, and of those that have a breakpoint.
    [[nodiscard]] const RowMarks& running() const { return m_running; }
    [[nodiscard]] const RowMarks& breakpoints() const { return m_breakpoints; }
    /// On a heading or a label, at the first code after it.
    void toggleBreakpoint(int row);

    /// A hidden pane does no work until it is shown again.
    void setVisible(bool visible);

    /// How many characters fit beside each other in the pane.
    virtual void setWidth(int /*characters*/) {}

    void hover(std::optional<int> row);
    virtual void select(TextPlace place, Navigator::Move move);
    /// Goes to what a label, block or function at this place names. False if nothing there does.
    virtual bool follow(TextPlace place);
    [[nodiscard]] virtual bool canFollow(TextPlace place) const;
    /// Follows the first name in a row that leads anywhere.
    void followFirst(int row);
    void followLink(const QString& symbol);

Q_SIGNALS:
    void contentChanged();
    void selectionChanged();
    void hoverChanged();
    void remarksChanged();
    void runChanged();
    void jumped(int row);

protected:
    struct Content {
        ListingPtr listing;
        QString subtitle;
        QString message;
        QString notice;

        bool operator==(const Content&) const = default;
    };

    [[nodiscard]] Navigator& navigator() const { return m_navigator; }
    /// Null unless it shows the run.
    [[nodiscard]] const RunMarks* run() const { return m_run; }
    /// The rows that stand for one instruction.
    [[nodiscard]] virtual RowMarks rowsOfInstruction(AsmLineId line) const;
    virtual Content present() = 0;
    /// A hidden pane lets go of what it has kept, which would keep an old function in memory.
    virtual void forget() {}
    void refresh();
    void refreshIfChanged();
    /// Why the function has nothing for this pane, with links to where its code went.
    [[nodiscard]] QString fateMessage() const;

private:
    /// Returns whether the pane now looks different. A step of the timeline leaves most panes as they are.
    bool takeContent();
    void markPosition();
    void markBreakpoints();
    [[nodiscard]] RowMarks marksOf(const Focus& focus) const;

    Navigator& m_navigator;
    Content m_content;
    RowMarks m_selected;
    RowMarks m_hovered;
    RunMarks* m_run = nullptr;
    RowMarks m_running;
    RowMarks m_breakpoints;
    bool m_visible = false;
};

} // namespace gimlet
