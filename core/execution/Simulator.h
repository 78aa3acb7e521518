#pragma once

#include "execution/Machine.h"
#include "execution/Mrmr16Image.h"

namespace gimlet {

/// Lays the assembly out with the runtime that came with the toolchain.
Result<mrmr16::Image> loadForSimulator(const Toolchain& toolchain, const Assembly& assembly,
                                       const std::stop_token& stop);

/// An mrmr16 that stands before the first instruction of `image`, which has to outlast it. In place of a time limit it
/// has a limit on instructions, ten million for each second, and reaching that ends the program.
Result<std::unique_ptr<Machine>> startSimulator(const mrmr16::Image& image, const RunSettings& settings,
                                                RunConsole console, const std::stop_token& stop);

/// A whole run. The result holds no output.
ProcessResult simulate(const mrmr16::Image& image, const RunSettings& settings, RunConsole console,
                       const std::stop_token& stop);

/// A whole run of a file of assembly, within the usual limits. The result holds the output.
ProcessResult simulateFile(const Toolchain& toolchain, const QString& path, const std::stop_token& stop);

} // namespace gimlet
