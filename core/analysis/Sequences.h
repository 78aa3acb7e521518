#pragma once

#include "ir/Hash.h"

#include <vector>

namespace gimlet {

/// The positions of a longest strictly rising subsequence, in order.
std::vector<std::size_t> longestRisingRun(const std::vector<int>& values);

/// One row of two sequences laid side by side. A side is -1 where it has nothing.
struct AlignedPair {
    int first = -1;
    int second = -1;

    [[nodiscard]] bool isCommon() const { return first >= 0 && second >= 0; }
};

/// Every item of both, in order, with as many equal ones paired as can be. Between two pairs, those of `first` come
/// first.
std::vector<AlignedPair> align(const std::vector<Hash>& first, const std::vector<Hash>& second);

} // namespace gimlet
