#pragma once

#include "languages/driver/Options.h"

namespace gimlet::languages {

/// Has libgccjit run all of GCC's passes, writing the dumps that the options ask for, and prints what GCC has to say.
/// Returns the assembly, or nothing after an error.
std::optional<std::string> compileToAssembly(const Builder& builder, const Options& options, const BaseName& base,
                                             TemporaryFolder& temporary);

} // namespace gimlet::languages
