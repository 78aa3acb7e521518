#pragma once

#include "toolchain/Toolchain.h"

namespace gimlet {

/// The path of the index of the machine description that this very compiler was made from. For a build folder it is
/// made on first use, in the cache, which takes some seconds.
Result<QString> findMachineIndex(const Toolchain& toolchain, const QString& cacheFolder, const std::stop_token& stop);

} // namespace gimlet
