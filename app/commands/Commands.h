#pragma once

#include "commands/Options.h"
#include "ir/Id.h"

#include <QJsonObject>

#include <memory>
#include <stop_token>

namespace gimlet {

struct Compilation;
class Explorer;
class Journey;
class Comparison;
class Listing;

/// What a command is asked about.
struct Subject {
    const Options& options;
    /// Null for a command that takes no file.
    std::shared_ptr<const Compilation> compilation;
    /// Null for a file with no function, and for a command that is about the whole file.
    std::shared_ptr<const Journey> journey;
    Explorer& explorer;
    std::stop_token stop;
};

/// A command fills the one that was asked for.
struct Report {
    QJsonObject json;
    QString text;
    ExitStatus status = ExitStatus::Done;
};

enum class Needs { Nothing, PatternName, Lesson, File, Function };

struct CommandInfo {
    QString name;
    QString summary;
    Needs needs = Needs::Function;
    Result<Report> (*run)(const Subject&) = nullptr;
    ExitStatus failureStatus = ExitStatus::WrongCall;
};

Result<Report> functionsCommand(const Subject& subject);
Result<Report> passesCommand(const Subject& subject);
Result<Report> showCommand(const Subject& subject);
Result<Report> asmCommand(const Subject& subject);
Result<Report> diffCommand(const Subject& subject);
Result<Report> traceCommand(const Subject& subject);
Result<Report> remarksCommand(const Subject& subject);
Result<Report> compareCommand(const Subject& subject);
Result<Report> bisectCommand(const Subject& subject);
Result<Report> stagesCommand(const Subject& subject);
Result<Report> patternCommand(const Subject& subject);
Result<Report> runProgramCommand(const Subject& subject);
Result<Report> exportCommand(const Subject& subject);
Result<Report> checkLessonCommand(const Subject& subject);
Result<Report> toolchainsCommand(const Subject& subject);

/// The step that the user means by `name`. The failure says why the function has none.
Result<StepId> findStep(const Subject& subject, const QString& name);
/// The function in the build that `--with` and `--with-compiler` name.
Result<std::shared_ptr<const Comparison>> compareWithOtherBuild(const Subject& subject);
/// Rows as a terminal shows them. With `changesOnly`, each has its sign and only those near a change are there.
QString textOf(const Listing& listing, bool changesOnly = false);

QList<CommandInfo> commands();
std::optional<CommandInfo> findCommand(const QString& name);

ExitStatus runCommand(const Options& options, const std::stop_token& stop);

/// Why a project or a lesson needs the user's word, with each thing that does on a line of its own.
QString describeConsent(const QString& file, const QStringList& items);
Failure needsTrust(const QString& file, const QStringList& items);

} // namespace gimlet
