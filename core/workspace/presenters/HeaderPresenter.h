#pragma once

#include "presenters/ListingPresenter.h"

namespace gimlet {

/// The header in which the selected code is written, read-only and at its line.
class HeaderPresenter : public ListingPresenter {
    Q_OBJECT

public:
    explicit HeaderPresenter(Navigator& navigator);

    /// Shows this place until the selection moves.
    void open(const Location& location);

    [[nodiscard]] int homeRow() const override;
    [[nodiscard]] bool isBusy() const override { return m_job.isRunning(); }
    void select(TextPlace /*place*/, Navigator::Move /*move*/) override {}

Q_SIGNALS:
    void opened();

private:
    Content present() override;
    void followSelection();

    std::optional<Location> m_location;
    /// The selection that is written there.
    Focus m_focus;
    /// The file that was read last, and the compilation for which it was.
    std::string m_fileName;
    std::weak_ptr<const Compilation> m_readFor;
    Result<SourceMapPtr> m_file{SourceMapPtr()};
    LatestJob m_job;
};

} // namespace gimlet
