#pragma once

#include "lessons/Claim.h"
#include "links/FrontEndSteps.h"
#include "listings/IrListing.h"
#include "toolchain/Stages.h"

#include <QStringList>

#include <optional>

namespace gimlet {

struct LessonProgram {
    QString name;
    QByteArray text;

    bool operator==(const LessonProgram&) const = default;
};

/// What a page selects: a line or some text of the source, or the row of another pane that matches a pattern.
struct Pick {
    Place place = Place::Source;
    std::optional<int> line;
    QString text;
};

/// Panes by their object names: columns from left to right, each from top to bottom.
using PaneColumns = QList<QStringList>;

/// All that a page of a lesson asks of the window.
struct Scene {
    LessonProgram program;
    /// Empty for the default compiler.
    QString compiler;
    QStringList flags{QStringLiteral("-O2")};
    /// Empty for the file's first.
    QString function;
    QString pass = QStringLiteral("optimized");
    PaneColumns panes{{QStringLiteral("source")}};
    IrStyle gimple = IrStyle::Text;
    IrStyle rtl = IrStyle::Text;
    Stage stage = Stage::Preprocess;
    FrontEndStep frontEnd = FrontEndStep::SyntaxTree;
    bool showsDirectives = false;

    /// What holds for one page only. The rest carries on to the next.
    struct Emphasis {
        bool showsChanges = false;
        /// Removed code is dimmed in the source, and remarks are marked.
        bool showsNotes = false;
        /// Empty for the pass before.
        QString against;
        std::optional<Pick> pick;
        /// An SSA name or a register of the row that is picked.
        QString markedName;
    } emphasis;

    /// Takes one `key: value` line of a lesson.
    std::optional<Failure> set(const QString& key, const QString& value);
};

/// The object names of the panes that a lesson can ask for.
QStringList paneNames();

} // namespace gimlet
