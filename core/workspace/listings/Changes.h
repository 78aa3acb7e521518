#pragma once

#include "analysis/Overlay.h"
#include "links/Comparison.h"
#include "listings/Listing.h"
#include "source/LatestJob.h"

namespace gimlet {

/// What a step is held against: another of its own timeline, or one of the other build.
struct Base {
    StepId step;
    /// Null for the same build.
    ComparisonPtr comparison;

    bool operator==(const Base&) const = default;
};

/// Both in one column, or one of two columns.
enum class Side { Both, Before, After };

/// What a line of an overlay shows on one side.
struct ChangedLine {
    RowChange change = RowChange::None;
    /// Whether `id` is of the earlier snapshot. It means nothing if the line is absent.
    bool isOld = false;
    StatementId id;
};

/// A step's diff, ready to list.
struct Changes {
    Changes(const Journey& journey, StepId step, Base against);

    [[nodiscard]] ChangedLine lineAt(StatementId line, Side side) const;
    /// Its number on that side, and whether it is new or gone.
    [[nodiscard]] std::pair<BlockIndex, RowChange> blockAt(BlockIndex block, Side side) const;
    [[nodiscard]] std::vector<TextPart> changedParts(StatementId line, bool ofOldForm) const;
    /// What else there is to say of a changed line: its old form, or where it went.
    [[nodiscard]] QString tipOf(StatementId line) const;

    Base base;
    /// `against ccp1`
    QString title;
    Diff diff;
    Overlay overlay;
};

using ChangesPtr = std::shared_ptr<const Changes>;

/// Makes a pane's changes: at once if that is quick, and otherwise in a job.
class ChangesSource {
public:
    explicit ChangesSource(std::function<void()> onReady) : m_onReady(std::move(onReady)) {}

    /// Null without a base, and until `onReady` has been called.
    ChangesPtr get(const LinksPtr& links, StepId step, const std::optional<Base>& base);
    void clear() { get({}, {}, {}); }
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }

private:
    std::function<void()> m_onReady;
    std::tuple<const Links*, StepId, std::optional<Base>> m_request;
    LinksPtr m_links;
    ChangesPtr m_changes;
    LatestJob m_job;
};

} // namespace gimlet
