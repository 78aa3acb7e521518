#pragma once

#include "listings/LogListing.h"
#include "presenters/ListingPresenter.h"
#include "session/Baseline.h"

namespace gimlet {

/// What the pass at the timeline's cursor wrote beside its IR.
class LogPresenter : public ListingPresenter {
    Q_OBJECT

public:
    LogPresenter(Navigator& navigator, Baseline& baseline, Explorer& explorer)
        : ListingPresenter(navigator), m_baseline(baseline), m_explorer(explorer)
    {
    }

    [[nodiscard]] bool isBusy() const override { return m_job.isRunning(); }
    void select(TextPlace /*place*/, Navigator::Move /*move*/) override {}

    [[nodiscard]] bool canFollow(TextPlace place) const override { return m_log->referenceAt(place).has_value(); }
    bool follow(TextPlace place) override;
    [[nodiscard]] QString markedName() const override { return navigator().selection().name; }

private:
    Content present() override;

    Baseline& m_baseline;
    Explorer& m_explorer;
    std::weak_ptr<const Timeline> m_timeline;
    std::optional<StepId> m_step;
    std::shared_ptr<const LogListing> m_log;
    LatestJob m_job;
};

} // namespace gimlet
