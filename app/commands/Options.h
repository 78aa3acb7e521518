#pragma once

#include "commands/ExportOptions.h"
#include "process/Result.h"
#include "toolchain/Project.h"

#include <QStringList>

#include <memory>
#include <optional>

namespace gimlet {

struct OpenedExploration;

enum class ExitStatus { Done = 0, BadInput = 1, WrongCall = 2 };

/// The command line, checked.
struct Options {
    /// Empty for the window.
    QString command;
    QString input;
    QString patternName;
    QString function;
    QString pass;
    QString against;
    /// The flags and the compiler of another build, as given.
    std::optional<QStringList> withFlags;
    QString withCompiler;
    QStringList test;
    /// For the user's program.
    QStringList programArguments;
    std::optional<double> secondsToRun;
    std::optional<int> line;
    /// Empty unless they were given.
    QString compiler;
    QStringList flags;
    QString compileCommands;
    bool trust = false;
    bool json = false;
    bool explain = false;
    bool quick = false;
    QString screenshot;
    ExportOptions exporting;
    /// Null until `withExploration` has opened the input.
    std::shared_ptr<const OpenedExploration> exploration;
    /// Help or the version, to be printed in place of doing anything.
    QString information;

    [[nodiscard]] bool namesOtherBuild() const { return withFlags || !withCompiler.isEmpty(); }
    /// All the flags of that build; absent if they are those of the first.
    [[nodiscard]] std::optional<QStringList> otherFlags(const QStringList& first) const;
    /// Those given here, after a project's.
    [[nodiscard]] QStringList flagsFor(const std::optional<Project>& project) const;
    [[nodiscard]] QString compilerFor(const std::optional<Project>& project) const;
    /// The input's entry in its project, if it has one. A compiler that is given here needs no consent.
    [[nodiscard]] Result<std::optional<Project>> project() const;
};

/// `arguments` starts with the program's name. It needs no application object, since it decides which kind to make.
Result<Options> parseOptions(const QStringList& arguments);

/// Whether the options go together. What a saved exploration may supply is missed only once that has been opened.
std::optional<Failure> checkCombination(const Options& options);

QString cacheFolder();

} // namespace gimlet
