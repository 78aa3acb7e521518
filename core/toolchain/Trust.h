#pragma once

#include <QStringList>

namespace gimlet {

/// Flags from someone else's file, sorted by what they could do.
struct VettedFlags {
    /// All of them in their order, with files of flags read and without those that only name outputs.
    QStringList all;
    /// Those of `all` that are of a kind known to load and run nothing, and to write nowhere.
    QStringList harmless;
    /// The others, each with its value, as a user would type them.
    QStringList doubtful;
};

/// `@file` is relative to `folder`.
VettedFlags vetFlags(const QStringList& flags, const QString& folder);

} // namespace gimlet
