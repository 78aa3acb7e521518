#pragma once

#include "languages/source/Range.h"

#include <optional>
#include <string>
#include <vector>

namespace gimlet::languages {

/// Both count from 1. Columns count bytes.
struct LineAndColumn {
    int line = 0;
    int column = 0;
};

/// One line of a front end's dump.
struct DumpItem {
    std::optional<Range> range;
    int depth = 0;
    std::string text;
};

class Source {
public:
    Source(std::string name, std::string text);

    /// As it was typed.
    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] std::string_view text() const { return m_text; }
    [[nodiscard]] int lineCount() const;
    /// Without the line's ending.
    [[nodiscard]] Range rangeOfLine(int line) const;
    [[nodiscard]] LineAndColumn locate(std::size_t offset) const;
    /// `name:line:column`
    [[nodiscard]] std::string spell(std::size_t offset) const;
    [[nodiscard]] std::string format(const std::vector<DumpItem>& dump) const;

private:
    std::string m_name;
    std::string m_text;
    std::vector<std::size_t> m_lineStarts;
};

} // namespace gimlet::languages
