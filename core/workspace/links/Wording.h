#pragma once

#include "explain/Prose.h"
#include "links/Links.h"

namespace gimlet {

// The sentences that the window and the commands share.

QString toQString(std::string_view text);
QString toHtml(const Prose& prose);
QString describe(const Location& location);
/// Without the folder.
QString describeBriefly(Location location);
/// A function's name, short enough for a list.
QString shortName(std::string_view function);
QString describe(Severity severity);
QString describe(Phase phase);
QString describe(Purpose purpose);

/// `8 added · 2 changed · 5 removed`
QString describe(const ChangeCounts& counts);
/// The counts, or that nothing changed.
QString describeChanges(const Matching& matching);
QString describeChanges(const Step& step);

/// Why a function has no code of its own; empty if it has.
QString describeFate(const Compilation& compilation, FunctionId id);

/// `describeFate`, with links to where the code went. Their targets are symbols.
QString describeFateAsHtml(const Journey& journey, const QString& separator);

/// A pass's title and flags, and under them what it does; empty for a pass that Gimlet does not know.
QString describePassAsHtml(const PassId& pass);
/// `actions` is HTML, and stands beside what the pass changed.
QString describeStepAsHtml(const Journey& journey, StepId id, const QStringList& actions);

/// The step that the user means by `tree:dse1` or `dse1`. The failure lists what they could have meant.
Result<StepId> findPass(const Timeline& timeline, const std::string& name);

/// For what takes a compiler, when foreign dumps are open.
Failure needsSource();

/// Why there is no function to show.
QString describeAbsenceOfFunctions(const Compilation& compilation);

/// Where the thing in focus comes from and how that is known; empty if there is nothing to say.
QString describeFocus(const Links& links, const Focus& focus);

} // namespace gimlet
