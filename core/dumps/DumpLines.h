#pragma once

#include <string_view>

namespace gimlet {

// GCC prints the template of an `asm` statement raw, with its newlines and quotes, so it can imitate any line of a
// dump. Everything that splits a dump into lines does so here.

/// The position of the quote that closes the GIMPLE template opened at `quote`, or npos.
std::size_t endOfGimpleTemplate(std::string_view text, std::size_t quote);

/// The position of the quote that opens the template of a GIMPLE `asm` on this line, or npos.
std::size_t startOfGimpleTemplate(std::string_view line);

/// Walks through a text by lines, where a line runs on to the end of any template that starts on it.
class DumpLines {
public:
    explicit DumpLines(std::string_view text);

    [[nodiscard]] bool atEnd() const { return m_position >= m_text.size(); }
    [[nodiscard]] std::size_t position() const { return m_position; }
    [[nodiscard]] char peek() const { return atEnd() ? '\0' : m_text[m_position]; }

    /// The next line, without its newline. A template that is never closed takes the rest of the text.
    std::string_view next();

    /// The next line and the indented ones after it: a whole insn.
    std::string_view nextRecord();

private:
    std::string_view m_text;
    std::size_t m_position = 0;
    std::size_t m_nextAsm = 0;
};

} // namespace gimlet
