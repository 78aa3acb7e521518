#include "languages/tiny/Lexer.h"

#include <algorithm>
#include <array>

using namespace std::string_view_literals;

namespace gimlet::tiny {
namespace {

constexpr std::array keywords{"and"sv,  "bool"sv, "do"sv,   "else"sv, "end"sv, "false"sv, "float"sv,
                              "for"sv,  "if"sv,   "int"sv,  "not"sv,  "or"sv,  "read"sv,  "record"sv,
                              "then"sv, "to"sv,   "true"sv, "type"sv, "var"sv, "while"sv, "write"sv};
constexpr std::array longSymbols{":="sv, "=="sv, "!="sv, "<="sv, ">="sv};
constexpr std::string_view shortSymbols = ":;()[].+-*/%=<>";
constexpr std::string_view whiteSpace = " \t\r\n";

bool isInName(char byte)
{
    return isDigit(byte) || byte == '_' || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// Where the bytes that pass the test end, starting at `from`.
std::size_t endOfRun(std::string_view text, std::size_t from, bool (*passes)(char))
{
    while (from < text.size() && passes(text[from]))
        ++from;
    return from;
}

std::size_t endOfLine(std::string_view text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    return line.size() - (line.ends_with('\r') ? 1 : 0);
}

struct Match {
    TokenKind kind;
    std::size_t length;
};

Match longestMatch(std::string_view rest)
{
    const char first = rest.front();
    if (first == '#')
        return {TokenKind::Comment, endOfLine(rest)};
    if (first == '"') {
        const std::size_t last = rest.find_first_of("\"\n", 1);
        const bool isClosed = last != std::string_view::npos && rest[last] == '"';
        return isClosed ? Match{TokenKind::String, last + 1} : Match{TokenKind::UnclosedString, endOfLine(rest)};
    }
    if (isDigit(first) || (first == '.' && rest.size() > 1 && isDigit(rest[1]))) {
        const std::size_t digits = endOfRun(rest, 0, isDigit);
        return rest.substr(digits).starts_with('.') ? Match{TokenKind::Float, endOfRun(rest, digits + 1, isDigit)}
                                                    : Match{TokenKind::Integer, digits};
    }
    if (isInName(first)) {
        const std::string_view word = rest.substr(0, endOfRun(rest, 0, isInName));
        return {std::ranges::binary_search(keywords, word) ? TokenKind::Keyword : TokenKind::Name, word.size()};
    }
    if (std::ranges::count(longSymbols, rest.substr(0, 2)) > 0)
        return {TokenKind::Symbol, 2};
    if (shortSymbols.find(first) != std::string_view::npos)
        return {TokenKind::Symbol, 1};
    return {TokenKind::Stray, endOfRun(rest.substr(0, 4), 1, continuesCharacter)};
}

} // namespace

std::vector<Token> tokenize(std::string_view text)
{
    std::vector<Token> tokens;
    std::size_t end = languages::startOfText(text);
    for (std::size_t begin = 0; (begin = text.find_first_not_of(whiteSpace, end)) != std::string_view::npos;) {
        const Match match = longestMatch(text.substr(begin));
        end = begin + match.length;
        tokens.push_back({match.kind, {begin, end}, text.substr(begin, match.length)});
    }
    tokens.push_back({TokenKind::EndOfFile, {end, end}, {}});
    return tokens;
}

std::string_view nameOf(TokenKind kind)
{
    constexpr std::array names{"keyword"sv, "name"sv,    "integer"sv,         "float"sv, "string"sv,
                               "symbol"sv,  "comment"sv, "unclosed-string"sv, "stray"sv, "end-of-file"sv};
    return names.at(std::size_t(kind));
}

} // namespace gimlet::tiny
