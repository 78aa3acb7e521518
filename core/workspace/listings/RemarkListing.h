#pragma once

#include "links/Remarks.h"
#include "listings/Listing.h"

namespace gimlet {

/// Each remark with its line and pass, and under it what else GCC said on the way.
class RemarkListing : public Listing {
public:
    static constexpr int usualWidth = 90;

    /// Lines are broken to fit `width` characters.
    RemarkListing(LinksPtr links, std::shared_ptr<const std::vector<PlacedRemark>> remarks, int width = usualWidth);

    [[nodiscard]] int rowCount() const override { return int(m_entries.size()); }
    [[nodiscard]] Row row(int index) const override;
    [[nodiscard]] RowMarks marks(const Focus& focus) const override;
    [[nodiscard]] const PlacedRemark& remarkAt(int index) const { return *m_entries[std::size_t(index)].remark; }

private:
    struct Entry {
        const PlacedRemark* remark = nullptr;
        QString text;
        bool isFirst = false;
        bool isDetail = false;
    };

    void addLines(const PlacedRemark& remark, const std::string& text, bool isDetail);

    LinksPtr m_links;
    std::shared_ptr<const std::vector<PlacedRemark>> m_remarks;
    std::vector<Entry> m_entries;
    std::size_t m_passWidth = 0;
    qsizetype m_longestLine = 0;
};

} // namespace gimlet
