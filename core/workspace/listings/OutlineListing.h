#pragma once

#include "listings/Listing.h"
#include "syntax/Outline.h"

namespace gimlet {

/// Tokens or a tree, each row linked through its source.
class OutlineListing : public Listing {
public:
    OutlineListing(Outline outline, LinksPtr links);

    [[nodiscard]] int rowCount() const override { return int(m_outline.size()); }
    [[nodiscard]] Row row(int index) const override;
    [[nodiscard]] RowMarks marks(const Focus& focus) const override;

private:
    Outline m_outline;
    LinksPtr m_links;
};

} // namespace gimlet
