#pragma once

#include "session/Navigator.h"
#include "source/LatestJob.h"

namespace gimlet {

/// What the selection does, in words.
class ExplainPresenter : public QObject {
    Q_OBJECT

public:
    explicit ExplainPresenter(Navigator& navigator);

    /// Its classes are `subject`, `part` and `faint`.
    [[nodiscard]] const QString& html() const { return m_page.html; }
    [[nodiscard]] const QString& subtitle() const { return m_page.subtitle; }
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }

    /// A hidden pane does no work until it is shown again.
    void setVisible(bool visible);

Q_SIGNALS:
    void changed();

private:
    struct Page {
        QString html;
        QString subtitle;

        bool operator==(const Page&) const = default;
    };

    static Page pageFor(const Links& links, const Focus& focus, std::optional<StepId> step);
    static Page invitation(const Journey& journey);
    [[nodiscard]] std::optional<StepId> stepToExplain() const;
    void refresh();
    void show(const Page& page);

    Navigator& m_navigator;
    Page m_page;
    bool m_visible = false;
    /// Where the timeline's cursor was when the user made the selection.
    std::optional<StepId> m_stepAtSelection;
    LatestJob m_job;
};

} // namespace gimlet
