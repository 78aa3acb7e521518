#pragma once

#include "listings/Listing.h"

// Text as it may leave Gimlet.

namespace gimlet {

/// `sum · GCC 12.2 · x86-64 · -O2`, without the user's home folder.
QString describeBuild(const Journey& journey);

/// With a visible sign in place of each character that would be unseen, would reorder the text, or is not allowed in
/// XML. The length stays the same.
QString printable(QString text);
Row printable(Row row);

} // namespace gimlet
