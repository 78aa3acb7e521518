#pragma once

#include "layout/Shape.h"

namespace gimlet {

/// An edge of one of GCC's `.dot` files.
struct DrawnEdge {
    enum Look { Plain, Fallthrough, True, False, Abnormal, Fake };

    /// The function's `funcdef_no`.
    int function = 0;
    int from = 0;
    int to = 0;
    int look = Plain;
    /// -1 where GCC gives none.
    int percent = -1;
};

namespace wire {

template <class Stream>
void transfer(Stream& stream, DrawnEdge& edge)
{
    transferAll(stream, edge.function, edge.from, edge.to, edge.look, edge.percent);
}

} // namespace wire

using wire::transfer;

} // namespace gimlet
