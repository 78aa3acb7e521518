#pragma once

#include "commands/Options.h"

#include <stop_token>

namespace gimlet {

/// To be called before the application object is made.
void paintWithoutDisplay();

/// Opens the window and returns when it is closed, or has been photographed.
ExitStatus runWindow(const Options& options, int& argc, char** argv, const std::stop_token& stop);

} // namespace gimlet
