#pragma once

#include "languages/driver/Reporter.h"

namespace gimlet::languages {

/// libgccjit starts each diagnostic with this, which tells them from GCC's other output, such as -fopt-info.
constexpr const char* jitProgramName = "libgccjit";

/// Prints what libgccjit wrote on standard error as cc1 would have put it. Returns whether any of it is an error.
bool relay(const std::string& output, const Source& source, const ReportStyle& style, bool hasFailed);

} // namespace gimlet::languages
