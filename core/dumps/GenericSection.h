#pragma once

#include "dumps/DumpFolder.h"

namespace gimlet {

/// The section of the `original` dump that holds `function`, or null if that cannot be told for certain.
const Section* findGenericSection(const DumpFile& original, const FunctionRecord& function,
                                  const std::vector<FunctionRecord>& allFunctions);

} // namespace gimlet
