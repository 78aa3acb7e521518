#pragma once

#include "builds/Compilation.h"

#include <map>
#include <set>

namespace gimlet::test {

/// From, to, and whether the edge is abnormal.
using EdgeSet = std::multiset<std::tuple<int, int, bool>>;

/// The graphs that GCC draws itself, in a run of its own: by function, then by pass.
std::map<DeclUid, std::map<std::string, EdgeSet>> graphsDrawnByGcc(const Build& build);

EdgeSet edgesOf(const Snapshot& snapshot);

} // namespace gimlet::test
