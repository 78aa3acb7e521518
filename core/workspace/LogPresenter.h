#pragma once

#include "workspace/ListingPresenter.h"

namespace gimlet {

/// What the pass at the timeline's cursor wrote beside its IR.
class LogPresenter : public ListingPresenter {
    Q_OBJECT

public:
    LogPresenter(Navigator& navigator, Explorer& explorer) : ListingPresenter(navigator), m_explorer(explorer) {}

    [[nodiscard]] bool isBusy() const override { return m_job.isRunning(); }
    void select(TextPlace /*place*/, Navigator::Move /*move*/) override {}

private:
    Content present() override;

    Explorer& m_explorer;
    std::weak_ptr<const Timeline> m_timeline;
    std::optional<StepId> m_step;
    ListingPtr m_log;
    LatestJob m_job;
};

} // namespace gimlet
