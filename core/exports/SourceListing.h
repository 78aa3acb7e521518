#pragma once

#include "listings/Listing.h"

namespace gimlet {

/// The user's source as rows, which in the window is an editor's business.
class SourceListing : public Listing {
public:
    /// `links` may be null, and are otherwise those of this text.
    SourceListing(SourceMapPtr source, LinksPtr links);

    [[nodiscard]] int rowCount() const override;
    [[nodiscard]] Row row(int index) const override;
    [[nodiscard]] RowMarks marks(const Focus& focus) const override;

    /// Where a byte of the source is in the rows, whose tabs have become spaces.
    [[nodiscard]] TextPlace placeOf(int offset) const;

private:
    SourceMapPtr m_source;
    LinksPtr m_links;
};

} // namespace gimlet
