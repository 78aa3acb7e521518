#pragma once

#include "explain/Explanation.h"
#include "ir/Rtx.h"

namespace gimlet {

// What the modes, registers and annotations of RTL mean.

/// In bytes; absent where it is not the same on all targets.
std::optional<std::size_t> sizeOfMode(std::string_view mode);
bool isVectorMode(std::string_view mode);
/// `8 bytes`, or for a vector `lanes of 4 bytes`.
Prose widthOf(std::string_view mode);
void labelMode(std::string_view mode, Explanation& explanation);

void labelRegister(const Rtx& reg, Explanation& explanation);

/// The number after a letter of a `mem`'s annotation: `S` for its size, `A` for its alignment, `AS` for its address
/// space.
std::optional<int> attributeOf(const Rtx& mem, std::string_view letters);
void labelMemory(const Rtx& mem, Explanation& explanation);

} // namespace gimlet
