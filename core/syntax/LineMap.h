#pragma once

#include "ir/Location.h"
#include "syntax/SourceText.h"

namespace gimlet {

/// Leads from the files and lines that GCC reports back to lines of the text, through its `#line` directives.
class LineMap {
public:
    /// `fileName` is the name under which GCC was given the text.
    LineMap(const SourceText& text, const std::string& fileName, Language language);

    /// Absent for a location in another file, and for one that two lines of the text could claim.
    [[nodiscard]] std::optional<int> lineOf(const Location& location) const;

    /// All that could claim it.
    [[nodiscard]] std::vector<int> linesOf(const Location& location) const;

    [[nodiscard]] std::vector<std::string> fileNames() const;

private:
    struct Stretch {
        std::string file;
        int firstReportedLine = 1;
        int firstLine = 1;
        int endLine = 1;
    };

    std::vector<Stretch> m_stretches;
};

} // namespace gimlet
