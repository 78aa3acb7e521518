#pragma once

#include "app/Options.h"

#include <QJsonObject>

#include <memory>
#include <stop_token>

namespace gimlet {

struct Compilation;
class Explorer;
class Journey;

/// What a command is asked about.
struct Subject {
    const Options& options;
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
};

struct CommandInfo {
    QString name;
    QString summary;
    bool needsFunction = true;
    /// A failure is a wrong call.
    Result<Report> (*run)(const Subject&) = nullptr;
};

Result<Report> functionsCommand(const Subject& subject);
Result<Report> passesCommand(const Subject& subject);
Result<Report> showCommand(const Subject& subject);
Result<Report> asmCommand(const Subject& subject);

QList<CommandInfo> commands();
std::optional<CommandInfo> findCommand(const QString& name);

ExitStatus runCommand(const Options& options, const std::stop_token& stop);

void printOutput(const QString& text);
void printError(const QString& message);

} // namespace gimlet
