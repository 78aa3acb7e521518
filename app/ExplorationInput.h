#pragma once

#include "app/Options.h"
#include "workspace/Compilation.h"

namespace gimlet {

/// If the input is a saved exploration: the options with it opened, and with its function, pass and selected line
/// where they name none. Otherwise as they are.
Result<Options> withExploration(Options options);

/// What a command compiles for the exploration of `options`. It says on standard error if the compiler differs.
Result<Build> buildOfExploration(const Options& options);

} // namespace gimlet
