#pragma once

#include "session/Navigator.h"

namespace gimlet {

/// Somewhere to go or something to do.
struct SearchEntry {
    QString title;
    QString detail;
    std::function<void()> go;
    /// Wins a tie: a pass that changed the function, or a function of the user's own file.
    bool preferred = true;
    /// A word that finds it though it is not shown, such as `bisect`.
    QString keyword;
};

/// The functions of the file and the passes of the function.
std::vector<SearchEntry> placesToGo(Navigator& navigator);

/// The entries that hold each word of the query, or at least its letters in order; the best first.
std::vector<const SearchEntry*> search(const std::vector<SearchEntry>& entries, const QString& query);

} // namespace gimlet
