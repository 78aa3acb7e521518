#pragma once

#include "exports/Sheet.h"

namespace gimlet {

/// For Graphviz: a graph's blocks, edges and loops, or a box for each column of rows.
QByteArray dotOf(const Sheet& sheet);

} // namespace gimlet
