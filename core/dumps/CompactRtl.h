#pragma once

#include "ir/Statement.h"

namespace gimlet {

struct CompactRtl {
    std::string text;
    std::vector<Name> registers;
};

/// A pattern on one line in C-like notation, such as `ax:SI = [di:DI + 4]`. Clobbers beside a set are left out.
CompactRtl compactRtl(const Rtx& pattern);

/// `.LC0`, `CSWTCH.2` or a static local's `table.1`: data whose name only tells it from other data.
bool isNumberedData(std::string_view symbol);

} // namespace gimlet
