#pragma once

#include "toolchain/Project.h"

#include "process/WorkFolder.h"
#include "sharing/SavedExploration.h"

#include <stop_token>

namespace gimlet {

/// A saved exploration, ready to compile once the user has agreed to what its project asks for.
struct OpenedExploration {
    SavedExploration saved;
    /// Its `database` is the `.gimlet` file.
    Project project;
    /// A temporary folder with the headers. The source is not written: GCC gets it as it gets unsaved text.
    WorkFolderPtr tree;
    /// The compiler that it names is not here, and the project has another in its place.
    bool lacksCompiler = false;

    /// Of its source and headers.
    [[nodiscard]] QString contentDigest() const;
    /// That `compiler` is not the one that it was saved with; empty if it is. It runs that compiler.
    [[nodiscard]] QString describeDifference(const QString& compiler, const QString& cacheFolder,
                                             const std::stop_token& stop) const;
};

using OpenedExplorationPtr = std::shared_ptr<const OpenedExploration>;

/// It runs no program but the compilers that Gimlet has found by itself.
Result<OpenedExplorationPtr> openExploration(const QString& path, const QString& cacheFolder,
                                             const std::stop_token& stop);

} // namespace gimlet
