#pragma once

#include "analysis/History.h"
#include "links/Links.h"

#include <QString>

namespace gimlet {

/// What became of a focus: of source text, from gimplification on; of a statement or instruction, also what led to it.
History historyOf(const Links& links, const Focus& focus);

/// What an event amounts to, in a few words: `hoisted out of a loop`, `inlined`.
QString describe(const Journey& journey, const Event& event);

/// The statement that an event leaves, or else the one that it removed or merged away.
StatementAt subjectOf(const Event& event);

} // namespace gimlet
