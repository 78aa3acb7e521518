#pragma once

#include "listings/StageListing.h"
#include "presenters/ListingPresenter.h"

namespace gimlet {

/// One stage of the way from the source to a program. It is run only while its pane is open.
class StagesPresenter : public ListingPresenter {
    Q_OBJECT

public:
    using ListingPresenter::ListingPresenter;

    [[nodiscard]] Stage stage() const { return m_stage; }
    void setStage(Stage stage);
    /// Ready for a shell; empty until it is known.
    [[nodiscard]] QString command() const;
    /// What a line of the source that was compiled became, while the preprocessed text is shown.
    [[nodiscard]] QString expansionOf(int line) const;

    [[nodiscard]] bool isBusy() const override { return m_job.isRunning(); }
    [[nodiscard]] bool canFollow(TextPlace place) const override { return m_listing->foldAt(place.row).has_value(); }
    bool follow(TextPlace place) override;

private:
    Content present() override;
    void forget() override;

    Stage m_stage = Stage::Preprocess;
    /// What the report is of, or is being made for.
    std::weak_ptr<const Compilation> m_compilation;
    std::string m_function;
    std::shared_ptr<const StageReport> m_report;
    QString m_failure;
    std::set<std::size_t> m_unfolded;
    std::weak_ptr<const Links> m_links;
    std::shared_ptr<const StageListing> m_listing;
    LatestJob m_job;
};

} // namespace gimlet
