#pragma once

#include "languages/driver/Builder.h"
#include "languages/tiny/Checker.h"

namespace gimlet::tiny {

/// Hands a program without errors to GCC, as the body of `main`.
void lower(const Node& program, const Meaning& meaning, languages::Builder& builder);

} // namespace gimlet::tiny
