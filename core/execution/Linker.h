#pragma once

#include "toolchain/Invocation.h"

namespace gimlet {

/// Assembles and links with the user's flags. `program` must be in a folder of Gimlet's own, which also takes the
/// driver's temporary files. For mrmr16 the program is the assembly itself.
std::optional<Failure> linkProgram(const Toolchain& toolchain, const CompileInput& input, const QByteArray& assembly,
                                   const QString& program, const std::stop_token& stop);

} // namespace gimlet
