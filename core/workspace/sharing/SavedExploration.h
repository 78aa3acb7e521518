#pragma once

#include "sharing/SavedSelection.h"

#include <QRect>
#include <QVariantMap>

namespace gimlet {

struct PackedFile {
    QString name;
    QByteArray bytes;

    bool operator==(const PackedFile&) const = default;
};

/// A build that needs none of its author's files. Its paths are those of a tree of its own.
struct PackedBuild {
    /// Where in the tree GCC runs; empty for its top.
    QString folder;
    /// Named as GCC is given it, from `folder`.
    PackedFile source;
    /// Named from the top of the tree.
    QList<PackedFile> headers;
    QStringList flags;
    QString compiler;
    QString compilerVersion;
    QString compilerTarget;

    bool operator==(const PackedBuild&) const = default;
};

struct SavedPane {
    /// In thousandths of the room that all panes have. Panes that share a place are tabs. Empty for a closed one.
    QRect place;
    bool isInFront = true;
    QVariantMap options;

    bool operator==(const SavedPane&) const = default;
};

/// By the panes' names. Empty for the layout that the reader has.
using SavedLayout = QMap<QString, SavedPane>;

/// What is looked at in a build.
struct SavedView {
    QString function;
    QString pass;
    SavedSelection selection;
    bool showsChanges = false;
    /// The pass that they are held against; empty for the one before.
    QString against;
    SavedLayout layout;

    bool operator==(const SavedView&) const = default;
};

/// A `.gimlet` file, as docs/sharing.md describes it.
struct SavedExploration {
    PackedBuild build;
    SavedView view;

    bool operator==(const SavedExploration&) const = default;
};

constexpr int explorationVersion = 1;

bool namesExploration(const QString& path);

/// The failure is for what `readExploration` would refuse.
Result<QByteArray> encode(const SavedExploration& exploration);

/// No name in the result leads out of its tree. The compiler and the flags are still a stranger's.
Result<SavedExploration> readExploration(const QString& path);

} // namespace gimlet
