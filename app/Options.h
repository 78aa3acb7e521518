#pragma once

#include "process/Result.h"

#include <QStringList>

#include <optional>

namespace gimlet {

enum class ExitStatus { Done = 0, BadInput = 1, WrongCall = 2 };

/// The command line, checked.
struct Options {
    /// Empty for the window.
    QString command;
    QString input;
    QString function;
    QString pass;
    QString against;
    /// The flags and the compiler of another build, as given.
    std::optional<QStringList> withFlags;
    QString withCompiler;
    QStringList test;
    std::optional<int> line;
    QString compiler = QStringLiteral("gcc");
    QStringList flags{QStringLiteral("-O2")};
    bool json = false;
    bool quick = false;
    QString screenshot;
    /// Help or the version, to be printed in place of doing anything.
    QString information;

    [[nodiscard]] bool namesOtherBuild() const { return withFlags || !withCompiler.isEmpty(); }
    /// All the flags of that build; absent if they are those of the first.
    [[nodiscard]] std::optional<QStringList> otherFlags() const;
};

/// `arguments` starts with the program's name. It needs no application object, since it decides which kind to make.
Result<Options> parseOptions(const QStringList& arguments);

QString cacheFolder();

} // namespace gimlet
