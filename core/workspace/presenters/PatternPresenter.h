#pragma once

#include "presenters/ListingPresenter.h"

namespace gimlet {

/// The definition in the machine description that the selected insn matches.
class PatternPresenter : public ListingPresenter {
    Q_OBJECT

public:
    PatternPresenter(Navigator& navigator, QString cacheFolder);

    [[nodiscard]] int homeRow() const override { return 0; }
    [[nodiscard]] bool isBusy() const override { return m_job.isRunning(); }
    void select(TextPlace /*place*/, Navigator::Move /*move*/) override {}

private:
    Content present() override;
    void forget() override;

    QString m_cacheFolder;
    /// What the content, or the job that is making it, is for.
    std::weak_ptr<const Links> m_links;
    std::optional<StatementAt> m_insn;
    Content m_found;
    LatestJob m_job;
};

} // namespace gimlet
