#pragma once

#include "painting/Theme.h"

#include <QTextDocumentFragment>

namespace gimlet {

/// Someone else's Markdown as text to show. HTML stays text, an image becomes its description and a link its address,
/// so that nothing is loaded and nothing can be followed.
QTextDocumentFragment inertMarkdown(const QString& markdown, const Theme& theme);

} // namespace gimlet
