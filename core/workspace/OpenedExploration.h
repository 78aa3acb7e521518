#pragma once

#include "toolchain/Project.h"
#include "workspace/Document.h"
#include "workspace/SavedExploration.h"

namespace gimlet {

/// A saved exploration, ready to compile once the user has agreed to what its project asks for.
struct OpenedExploration {
    SavedExploration saved;
    /// Its `database` is the `.gimlet` file.
    Project project;
    /// A temporary folder with the headers. The source is not written: GCC gets it as it gets unsaved text.
    std::shared_ptr<const QTemporaryDir> tree;
    /// The compiler that it names is not here, and the project has another in its place.
    bool lacksCompiler = false;

    /// Of its source and headers.
    [[nodiscard]] QString contentDigest() const;
    /// That `compiler` is not the one that it was saved with; empty if it is. It runs that compiler.
    [[nodiscard]] QString describeDifference(const QString& compiler, const QString& cacheFolder) const;
};

/// It runs no program but the compilers that Gimlet has found by itself.
Result<OpenedExplorationPtr> openExploration(const QString& path, const QString& cacheFolder);

} // namespace gimlet
