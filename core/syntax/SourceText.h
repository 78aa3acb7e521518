#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace gimlet {

enum class Language { C, Cpp, Fortran, Tiny, Hello, Other };

/// Whether one of Gimlet's front ends on libgccjit compiles it. Those have no preprocessor.
constexpr bool hasOwnFrontEnd(Language language)
{
    return language == Language::Tiny || language == Language::Hello;
}

/// Bytes of a source text, from `begin` up to `end`.
struct TextRange {
    int begin = 0;
    int end = 0;

    auto operator<=>(const TextRange&) const = default;
    [[nodiscard]] int size() const { return end - begin; }
    [[nodiscard]] bool contains(int offset) const { return begin <= offset && offset < end; }
    [[nodiscard]] bool contains(TextRange other) const { return begin <= other.begin && other.end <= end; }
};

/// A source with `\n` line ends and no byte-order mark: the bytes that GCC's lines and columns count.
class SourceText {
public:
    SourceText() : SourceText(std::string()) {}
    explicit SourceText(std::string bytes);

    [[nodiscard]] const std::string& bytes() const { return m_bytes; }
    [[nodiscard]] std::string_view text(TextRange range) const;
    [[nodiscard]] int size() const { return static_cast<int>(m_bytes.size()); }
    [[nodiscard]] int lineCount() const { return static_cast<int>(m_lineStarts.size()); }

    /// Lines count from 1. The range is without the line end, and empty for a line that does not exist.
    [[nodiscard]] TextRange line(int number) const;
    /// As `line`, without its indentation.
    [[nodiscard]] TextRange codeOfLine(int number) const;
    [[nodiscard]] int lineAt(int offset) const;

private:
    std::string m_bytes;
    std::vector<int> m_lineStarts;
};

} // namespace gimlet
