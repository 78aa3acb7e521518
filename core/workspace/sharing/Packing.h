#pragma once

#include "sharing/SavedExploration.h"

namespace gimlet {

/// The build with the user's own headers, and without the place where the user keeps it. It runs the preprocessor.
Result<PackedBuild> pack(const Build& build, const QString& cacheFolder, const std::stop_token& stop);

/// With `${HOME}` for the user's home folder.
QString withoutHome(QString text);
QString withHome(QString text);

} // namespace gimlet
