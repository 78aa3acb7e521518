#pragma once

#include "ir/Id.h"
#include "process/Result.h"

#include <QStringList>

#include <optional>

namespace gimlet {

/// What a lesson can point into. Each is a list of lines.
enum class Place { Source, Gimple, Rtl, Assembly, Graph, Stage, FrontEnd, Pattern, Remarks, Log, Functions };

std::optional<Place> placeNamed(const QString& name);

/// Some of a place's lines.
struct Excerpt {
    enum class Rows { All, Lit, Added, Removed, Changed };
    enum class Loops { Anywhere, Inside, Outside };

    Place place = Place::Gimple;
    Rows rows = Rows::All;
    /// Empty for the pass of the scene.
    QString pass;
    std::optional<BlockIndex> block;
    Loops loops = Loops::Anywhere;
};

/// One line of a `check` block.
struct Claim {
    int line = 0;
    /// As it was written.
    QString text;
    Excerpt excerpt;
    /// Lines like these come in this order. With a count there is one, or none to count all lines.
    QStringList patterns;
    /// `lacks` is a count of 0.
    std::optional<int> count;

    [[nodiscard]] bool holdsFor(const QStringList& lines) const;
};

Result<Claim> readClaim(const QString& text, int line);

/// Whether the pattern is somewhere in the line, as whole words. In it `#` is any number and `...` any text.
bool matches(const QString& pattern, const QString& line);

} // namespace gimlet
