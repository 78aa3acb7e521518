#pragma once

#include "explain/RegisterAllocation.h"

namespace gimlet {

/// Fills in where each pseudo went: IRA's choice, and then what the log of `reload` says that LRA made of it.
void findHomes(const Timeline& timeline, RegisterAllocation& allocation);

} // namespace gimlet
