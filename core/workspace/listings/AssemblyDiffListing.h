#pragma once

#include "listings/AssemblyListing.h"
#include "listings/Changes.h"

namespace gimlet {

/// One column of the assembly of two builds. The two columns have the same number of rows.
class AssemblyDiffListing : public Listing {
public:
    /// `links` are those of the present build.
    AssemblyDiffListing(LinksPtr links, ComparisonPtr comparison, Side side);

    [[nodiscard]] int rowCount() const override { return int(m_comparison->assembly().size()); }
    [[nodiscard]] Row row(int index) const override;
    [[nodiscard]] RowMarks marks(const Focus& focus) const override;
    [[nodiscard]] bool isChanged(int index) const override { return lineAt(index).differs; }

private:
    [[nodiscard]] const AlignedLine& lineAt(int index) const { return m_comparison->assembly()[std::size_t(index)]; }

    LinksPtr m_links;
    ComparisonPtr m_comparison;
    Side m_side;
    AssemblyListing m_code;
};

} // namespace gimlet
