#pragma once

#include "dumps/DumpFolder.h"
#include "dumps/SectionReader.h"

namespace gimlet {

/// The passes that visited a function, in the order in which they ran. Equal bodies share one snapshot.
std::vector<Visit> readVisits(const DumpFolder& folder, const FunctionRecord& function, SectionReader& sections,
                              const std::stop_token& stop);

} // namespace gimlet
