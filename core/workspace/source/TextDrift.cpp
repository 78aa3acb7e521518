#include "source/TextDrift.h"

#include "analysis/Sequences.h"

#include <algorithm>

namespace gimlet {

namespace {

/// How many bytes agree, given a test of whether `count` of them from `offset` on do. Comparing in blocks keeps a key
/// press in a large file quick.
template <class Agrees>
std::size_t agreeingLength(std::size_t limit, const Agrees& agrees)
{
    std::size_t length = 0;
    for (const std::size_t count : {std::size_t{4096}, std::size_t{1}}) {
        while (length + count <= limit && agrees(length, count))
            length += count;
    }
    return length;
}

std::vector<Hash> linesOf(const SourceText& text)
{
    std::vector<Hash> lines;
    for (int line = 1; line <= text.lineCount(); ++line)
        lines.push_back(hashOf(text.text(text.codeOfLine(line))));
    return lines;
}

} // namespace

std::vector<int> lineShifts(const SourceText& from, const SourceText& to)
{
    std::vector<int> shifts{0};
    for (const AlignedPair& pair : align(linesOf(from), linesOf(to))) {
        if (pair.first >= 0)
            shifts.push_back(pair.isCommon() ? pair.second - pair.first : shifts.back());
    }
    return shifts;
}

TextDrift::TextDrift(std::string_view compiled, std::string_view current)
{
    if (compiled == current)
        return;
    const std::size_t shorter = std::min(compiled.size(), current.size());
    const std::size_t head = agreeingLength(shorter, [&](std::size_t offset, std::size_t count) {
        return compiled.substr(offset, count) == current.substr(offset, count);
    });
    const std::size_t tail = agreeingLength(shorter - head, [&](std::size_t offset, std::size_t count) {
        return compiled.substr(compiled.size() - offset - count, count) ==
               current.substr(current.size() - offset - count, count);
    });
    m_start = int(head);
    m_compiledEnd = int(compiled.size() - tail);
    m_currentEnd = int(current.size() - tail);
}

std::optional<TextRange> TextDrift::carry(TextRange range, int fromEnd, int toEnd) const
{
    if (range.begin >= fromEnd)
        return TextRange{range.begin - fromEnd + toEnd, range.end - fromEnd + toEnd};
    return range.end <= m_start ? std::optional(range) : std::nullopt;
}

} // namespace gimlet
