#pragma once

#include "links/FrontEndSteps.h"
#include "presenters/ListingPresenter.h"

namespace gimlet {

/// One step of the way from the text to GCC.
class FrontEndPresenter : public ListingPresenter {
    Q_OBJECT

public:
    using ListingPresenter::ListingPresenter;

    /// Those of the language that is shown.
    [[nodiscard]] std::vector<FrontEndStep> steps() const;
    /// The chosen one, or else the first that the language has.
    [[nodiscard]] std::optional<FrontEndStep> step() const;
    void setStep(FrontEndStep step);

    [[nodiscard]] bool isBusy() const override { return m_job.isRunning(); }

private:
    Content present() override;
    void forget() override;

    FrontEndStep m_chosen = FrontEndStep::SyntaxTree;
    /// What the listing is of, or is being made for.
    std::weak_ptr<const Links> m_links;
    ListingPtr m_listing;
    LatestJob m_job;
};

} // namespace gimlet
