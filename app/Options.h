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
    std::optional<int> line;
    QString compiler = QStringLiteral("gcc");
    QStringList flags{QStringLiteral("-O2")};
    bool json = false;
    bool quick = false;
    QString screenshot;
    /// Help or the version, to be printed in place of doing anything.
    QString information;
};

/// `arguments` starts with the program's name. It needs no application object, since it decides which kind to make.
Result<Options> parseOptions(const QStringList& arguments);

QString cacheFolder();

} // namespace gimlet
