#pragma once

#include "builds/Compilation.h"
#include "ir/Visit.h"

namespace gimlet {

/// Whether a path is a folder, or one of GCC's dumps, and so no source file.
bool namesDumps(const QString& path);

/// The dumps of one source file that someone else made, with that source if it is at hand. `path` is their folder or,
/// where that has the dumps of several files, any one of them. It runs no compiler, and the build names none.
Result<Build> findDumps(const QString& path);

CompilationPtr importDumps(const Build& build, const std::stop_token& stop);

/// Gives the snapshots that have blocks but no edges those of the `.dot` files beside their dumps.
void addDrawnEdges(std::vector<Visit>& visits, const DumpFolder& dumps, DeclUid function, const std::stop_token& stop);

} // namespace gimlet
