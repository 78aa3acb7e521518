#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace gimlet {

/// Small tools for the ASCII syntax around users' bytes. None depends on the locale.

constexpr std::size_t npos = std::string_view::npos;

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

/// Bytes of UTF-8 sequences count, since GCC prints such names raw.
constexpr bool isWordCharacter(char c)
{
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' ||
           static_cast<unsigned char>(c) >= 0x80;
}

constexpr bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

constexpr bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> prefixes)
{
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return text.starts_with(prefix); });
}

/// All before the first space or tab: of a line of assembly, its mnemonic or directive.
constexpr std::string_view firstWord(std::string_view text)
{
    return text.substr(0, text.find_first_of(" \t"));
}

constexpr bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

constexpr std::string_view trimmedLeft(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    return text;
}

constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return trimmedLeft(text);
}

/// Removes `prefix` from `text` if it is there.
constexpr bool skip(std::string_view& text, std::string_view prefix)
{
    if (!text.starts_with(prefix))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// Removes and returns all before the first `separator`, which goes too; all of `text` if there is none.
constexpr std::string_view takeUntil(std::string_view& text, char separator)
{
    const std::size_t end = text.find(separator);
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
    return taken;
}

inline std::optional<int> takeNumber(std::string_view& text)
{
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc())
        return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

inline std::optional<int> takeLastNumber(std::string_view& text)
{
    std::size_t start = text.size();
    while (start > 0 && isDigit(text[start - 1]))
        --start;
    std::string_view digits = text.substr(start);
    const std::optional<int> number = takeNumber(digits);
    if (number)
        text = text.substr(0, start);
    return number;
}

/// The number that directly follows the first `marker`.
inline std::optional<int> numberAfter(std::string_view text, std::string_view marker)
{
    const std::size_t at = text.find(marker);
    if (at == std::string_view::npos)
        return std::nullopt;
    text.remove_prefix(at + marker.size());
    return takeNumber(text);
}

/// The position after the quoted text that starts at `quote`, in which a backslash escapes.
constexpr std::size_t endOfQuoted(std::string_view text, std::size_t quote)
{
    for (std::size_t at = quote + 1; at < text.size(); ++at) {
        if (text[at] == '\\')
            ++at;
        else if (text[at] == text[quote])
            return at + 1;
    }
    return text.size();
}

/// The content of the quoted text that `literal` starts with, less the backslashes that escape.
inline std::string unquoted(std::string_view literal)
{
    std::string content;
    for (std::size_t at = 1; at < literal.size() && literal[at] != '"'; ++at) {
        at += literal[at] == '\\' && at + 1 < literal.size();
        content += literal[at];
    }
    return content;
}

inline void replaceAll(std::string& text, std::string_view from, std::string_view to)
{
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

} // namespace gimlet
