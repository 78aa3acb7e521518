#pragma once

#include "execution/Machine.h"

namespace gimlet {

/// Starts the program on a terminal, before its first instruction, with gdb attached to it or to its emulator.
Result<std::unique_ptr<Machine>> startUnderGdb(const Program& program, const RunSettings& settings, RunConsole console,
                                               const std::stop_token& stop);

} // namespace gimlet
