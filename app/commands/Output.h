#pragma once

#include "commands/Options.h"

namespace gimlet {

/// To standard output. The first write that fails says why, unless the reader has left, as `head` does.
void printOutput(const QByteArray& bytes);

/// What another program said on its standard error, to ours.
void passOnErrors(const QByteArray& bytes);

void printError(const QString& message);

/// A command whose answer was lost on its way out is not done.
ExitStatus unlessOutputWasLost(ExitStatus status);

} // namespace gimlet
