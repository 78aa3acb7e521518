#pragma once

#include "ir/Visit.h"

namespace gimlet {

/// The lines of an RTL snapshot as GCC printed them, read back from the dump.
class PrintedInsns {
public:
    explicit PrintedInsns(const DumpPlace& place);
    PrintedInsns(const PrintedInsns&) = delete;
    PrintedInsns& operator=(const PrintedInsns&) = delete;

    /// Empty if the dump has been deleted.
    std::string_view operator[](StatementId id) const
    {
        return std::size_t(id.value) < m_lines.size() ? m_lines[std::size_t(id.value)] : std::string_view();
    }

private:
    std::string m_text;
    std::vector<std::string_view> m_lines;
};

} // namespace gimlet
