#pragma once

#include "ir/PassId.h"
#include "toolchain/Toolchain.h"

#include <vector>

namespace gimlet {

/// Whether a pass is known to do nothing but optimize. Turning off any other can crash GCC or break the program.
bool isOptional(const PassId& pass);

/// `tree-dse1`
inline QString flagNameOf(const PassId& pass)
{
    return QString::fromStdString(pass.toString()).replace(u':', u'-');
}

/// The flags that turn an optional pass off: everywhere, or for the functions from a call graph UID on.
QStringList flagsWithout(const PassId& pass, std::optional<int> fromFunction = {});

/// The optional passes that a compiler has, in the order in which they run.
Result<std::vector<PassId>> optionalPassesOf(const Toolchain& toolchain, const std::stop_token& stop);

} // namespace gimlet
