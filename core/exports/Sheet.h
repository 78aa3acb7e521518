#pragma once

#include "listings/IrListing.h"

namespace gimlet {

/// All that one pane holds, to be exported. Any thread may use it.
struct Sheet {
    struct Column {
        ListingPtr listing;
        /// What the selection lights.
        RowMarks marks;
    };

    /// `GIMPLE · after ivopts`
    QString heading;
    /// One, or the two of a diff.
    std::vector<Column> columns;
    /// The only column's listing, if it is to be drawn as a graph.
    std::shared_ptr<const IrListing> graph;
};

/// Why the sheet is too long for a picture, if it is.
std::optional<Failure> checkSize(const Sheet& sheet);

} // namespace gimlet
