#pragma once

#include "dumps/LocationMarks.h"
#include "ir/Statement.h"

namespace gimlet {

/// One line of a GIMPLE body, without its indentation.
Statement readGimpleStatement(std::string_view line, const LocationMarks& marks);

} // namespace gimlet
