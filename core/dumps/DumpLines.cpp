#include "dumps/DumpLines.h"

#include "ir/Text.h"

#include <algorithm>
#include <cstring>

namespace gimlet {
namespace {

// memmem is several times faster than string_view::find, and this search covers every byte of every dump.
std::size_t findAsm(std::string_view text, std::size_t from)
{
    const void* found = ::memmem(text.data() + from, text.size() - from, "asm_", 4);
    return found ? static_cast<std::size_t>(static_cast<const char*>(found) - text.data()) : npos;
}

std::size_t endOfLine(std::string_view text, std::size_t from)
{
    return std::min(text.find('\n', from), text.size());
}

/// Where the template ends if one starts on the line; the line's own end otherwise.
std::size_t endOfTemplateOnLine(std::string_view text, std::size_t begin, std::size_t end)
{
    const std::string_view line = text.substr(begin, end - begin);
    if (const std::size_t quote = startOfGimpleTemplate(line); quote != npos)
        return endOfGimpleTemplate(text, begin + quote);

    const std::size_t code = std::min(line.find("(asm_operands"), line.find("(asm_input"));
    const std::size_t quote = line.find('"');
    if (code == npos || quote == npos || quote < code)
        return end;
    const bool hasOperands = line.substr(code).starts_with("(asm_operands");
    return text.find(hasOperands ? "\") (\"" : "\")", begin + quote + 1);
}

} // namespace

std::size_t startOfGimpleTemplate(std::string_view line)
{
    const std::size_t keyword = line.find("__asm__");
    if (keyword == npos)
        return npos;
    // A string literal that spells the keyword is an operand, and so comes after a `("`, `, "`, `&"` or `= "`.
    const std::string_view before = line.substr(0, keyword);
    if (contains(before, "(\"") || contains(before, " \"") || contains(before, "&\""))
        return npos;
    std::string_view rest = line.substr(keyword + std::strlen("__asm__"));
    for (const char* qualifier : {" __volatile__", " __inline__", " goto"})
        skip(rest, qualifier);
    return rest.starts_with("(\"") ? line.size() - rest.size() + 1 : npos;
}

std::size_t endOfGimpleTemplate(std::string_view text, std::size_t quote)
{
    for (std::size_t at = text.find('"', quote + 1); at != npos; at = text.find('"', at + 1)) {
        const std::string_view rest = text.substr(at + 1, endOfLine(text, at) - at - 1);
        if (rest == ");" || (rest.starts_with(" : ") && rest.ends_with(");")))
            return at;
    }
    return npos;
}

DumpLines::DumpLines(std::string_view text) : m_text(text), m_nextAsm(text.empty() ? npos : findAsm(text, 0)) {}

std::string_view DumpLines::next()
{
    const std::size_t begin = m_position;
    std::size_t end = endOfLine(m_text, begin);
    if (m_nextAsm < end) {
        end = endOfLine(m_text, endOfTemplateOnLine(m_text, begin, end));
        m_nextAsm = findAsm(m_text, end);
    }
    m_position = end + 1;
    return m_text.substr(begin, end - begin);
}

std::string_view DumpLines::nextRecord()
{
    const std::size_t begin = m_position;
    do
        next();
    while (peek() == ' ' || peek() == '\t');
    return m_text.substr(begin, m_position - 1 - begin);
}

} // namespace gimlet
