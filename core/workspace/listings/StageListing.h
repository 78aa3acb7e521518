#pragma once

#include "listings/StageReport.h"

#include <set>

namespace gimlet {

/// A stage's command and what it made. Headers are folded, but for those in `unfolded`.
class StageListing : public Listing {
public:
    /// `links` is null where there is no function.
    StageListing(std::shared_ptr<const StageReport> report, SourceMapPtr source, LinksPtr links,
                 const std::set<std::size_t>& unfolded);

    [[nodiscard]] int rowCount() const override { return int(m_head.size() + m_shown.size()); }
    [[nodiscard]] Row row(int index) const override;
    [[nodiscard]] RowMarks marks(const Focus& focus) const override;
    /// The line of the report that a row folds or unfolds.
    [[nodiscard]] std::optional<std::size_t> foldAt(int index) const;

private:
    [[nodiscard]] const StageLine& lineAt(int index) const;

    std::shared_ptr<const StageReport> m_report;
    SourceMapPtr m_source;
    LinksPtr m_links;
    std::set<std::size_t> m_unfolded;
    std::vector<StageLine> m_head;
    std::vector<std::size_t> m_shown;
};

} // namespace gimlet
