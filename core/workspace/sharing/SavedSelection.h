#pragma once

#include "links/Links.h"

namespace gimlet {

/// A focus in terms that hold in another run, and that can be told not to hold under another compiler.
struct SavedSelection {
    enum class Kind { Nothing, Source, Statement, Instruction };

    Kind kind = Kind::Nothing;
    /// What it is, or comes from, in the source.
    std::optional<TextRange> source;
    /// The pass that a statement is of.
    QString pass;
    /// Its place among the statements of that pass, or among the function's instructions.
    int index = 0;
    /// The text itself could hold a path, by way of `__FILE__`.
    QString textDigest;
    /// The SSA name or register that is marked.
    QString name;

    bool operator==(const SavedSelection&) const = default;
};

SavedSelection savedSelectionOf(const Links& links, const Focus& focus, const QString& name);

/// The same statement or instruction if it is there, and otherwise its place in the source.
Focus focusOf(const SavedSelection& selection, const Links& links);

} // namespace gimlet
