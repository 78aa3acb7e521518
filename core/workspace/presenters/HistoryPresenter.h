#pragma once

#include "listings/HistoryListing.h"
#include "presenters/HeaderPresenter.h"
#include "session/Baseline.h"

namespace gimlet {

/// What became of the selection. Choosing an entry goes there, and the list stays as it is.
class HistoryPresenter : public ListingPresenter {
    Q_OBJECT

public:
    HistoryPresenter(Navigator& navigator, Baseline& baseline, HeaderPresenter& header);

    [[nodiscard]] bool isBusy() const override { return m_job.isRunning(); }
    void select(TextPlace place, Navigator::Move move) override;

private:
    Content present() override;
    void forget() override;

    Baseline& m_baseline;
    HeaderPresenter& m_header;
    std::weak_ptr<const Links> m_links;
    /// The selection when the list was last in step with it.
    Focus m_focus;
    bool m_isChoosing = false;
    std::shared_ptr<const HistoryListing> m_listing;
    LatestJob m_job;
};

} // namespace gimlet
