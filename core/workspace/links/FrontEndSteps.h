#pragma once

#include "builds/Journey.h"
#include "syntax/Outline.h"

namespace gimlet {

/// What a front end makes on its way to GCC's first dump.
enum class FrontEndStep { Tokens, SyntaxTree, HandedOver };

/// Those that can be shown for a language, in order.
std::vector<FrontEndStep> frontEndStepsOf(Language language);

QString describe(FrontEndStep step);
/// For the timeline, where it stands beside the names of passes.
QString shortName(FrontEndStep step);
/// Who made it: the tree of a C file is not GCC's, and must not pass for it.
QString describeMaker(FrontEndStep step, Language language);

/// For C and C++ it is of the journey's function, and empty if that is not written in the user's file.
Outline outlineOf(FrontEndStep step, const Journey& journey);

} // namespace gimlet
