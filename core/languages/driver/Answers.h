#pragma once

#include "languages/driver/Driver.h"
#include "languages/driver/System.h"

namespace gimlet::languages {

/// Prints the answer to --help, --version, -dumpmachine, -print-prog-name=ld and the like.
Status answer(const FrontEnd& frontEnd, const std::string& question);

/// What -v and -### print first.
void introduce(const FrontEnd& frontEnd);

/// As gcc shows a command that it runs. For -###, words are quoted where a shell would need it.
void showCommand(const Words& words, bool isQuoted);

} // namespace gimlet::languages
