#pragma once

#include "commands/Options.h"

#include <stop_token>

namespace gimlet {

/// If the input is a saved exploration: the options with it opened, and with its function, pass and selected line
/// where they name none. Otherwise as they are.
Result<Options> withExploration(Options options, const std::stop_token& stop);

} // namespace gimlet
