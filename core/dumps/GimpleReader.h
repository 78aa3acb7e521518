#pragma once

#include "dumps/LocationMarks.h"
#include "dumps/StatementPool.h"
#include "ir/Snapshot.h"

namespace gimlet {

/// `body` is what a `Body` of a tree or IPA dump spans.
Snapshot readGimple(std::string_view body, const LocationMarks& marks, StatementPool& pool);

/// GENERIC is kept as lines of text.
Snapshot readGeneric(std::string_view text, const LocationMarks& marks);

} // namespace gimlet
