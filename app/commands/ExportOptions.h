#pragma once

#include "process/Result.h"

#include <QCommandLineParser>

#include <optional>

namespace gimlet {

/// What the command line says about an export, checked.
struct ExportOptions {
    enum class Pane { Source, Gimple, Rtl, Assembly, Log, Remarks, History };
    enum class Form { Graph, Text, Full };

    QString output;
    /// Absent: that of the pass.
    std::optional<Pane> pane;
    /// Absent: a graph where there is one.
    std::optional<Form> form;
    bool showsChanges = false;
    bool isDark = false;

    static QList<QCommandLineOption> list();
    static Result<ExportOptions> from(const QCommandLineParser& parser, const QString& command);
};

} // namespace gimlet
