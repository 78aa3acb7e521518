#pragma once

#include "dumps/LocationMarks.h"
#include "ir/Visit.h"

namespace gimlet {

/// Which insns `expand` made for which statement.
LogFacts readExpandLog(std::string_view log, const LocationMarks& marks);

/// What any later RTL pass says that it split, merged, copied or reloaded.
LogFacts readRtlLog(std::string_view log);

} // namespace gimlet
