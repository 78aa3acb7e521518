#include "syntax/LineLexer.h"

#include "ir/Text.h"

#include <algorithm>
#include <optional>

namespace gimlet {
namespace {

constexpr std::string_view gimpleKeywords = " if else goto return switch case default PHI MEM try catch finally resx "
                                            "eh_dispatch __asm__ __volatile__ CLOBBER while do break continue ";
constexpr std::string_view gimpleTypes = " void char short int long float double signed unsigned const volatile struct "
                                         "union enum bool _Bool sizetype vector restrict static extern register ";
constexpr std::string_view compactKeywords = " call pc use clobber return simple_return ";
constexpr std::string_view fortranKeywords =
    " program module subroutine function contains end use implicit none if then else elseif endif do enddo while call "
    "return print write read select case intent allocate deallocate type interface stop cycle exit ";
constexpr std::string_view fortranTypes = " integer real logical character complex double precision ";

bool isIn(std::string_view list, std::string_view word)
{
    const std::string spaced = " " + std::string(word) + " ";
    return contains(list, spaced);
}

std::string lowerCase(std::string_view word)
{
    std::string result(word);
    std::ranges::transform(result, result.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? char(c + 32) : c; });
    return result;
}

std::optional<TokenKind> keywordOrType(std::string_view word, std::string_view keywords, std::string_view types)
{
    if (isIn(keywords, word))
        return TokenKind::Keyword;
    return isIn(types, word) ? std::optional(TokenKind::Type) : std::nullopt;
}

std::optional<TokenKind> kindOfWord(std::string_view word, std::string_view before, Notation notation)
{
    if (isDigit(word.front()) || (notation == Notation::Instruction && word.front() == '$'))
        return TokenKind::Number;
    switch (notation) {
    case Notation::Gimple:
        return keywordOrType(word, gimpleKeywords, gimpleTypes);
    case Notation::Fortran:
        return keywordOrType(lowerCase(word), fortranKeywords, fortranTypes);
    case Notation::Instruction:
        if (trimmed(before).empty())
            return TokenKind::Function;
        return word.starts_with(".L") ? std::optional(TokenKind::Label) : std::nullopt;
    case Notation::FullRtl:
        if (before.ends_with('('))
            return TokenKind::Function;
        break;
    case Notation::CompactRtl:
        if (word.size() > 1 && word.front() == 'L' && isDigit(word[1]))
            return TokenKind::Label;
        if (isIn(compactKeywords, word))
            return TokenKind::Keyword;
        break;
    }
    return before.ends_with(':') || before.ends_with('/') ? std::optional(TokenKind::Annotation) : std::nullopt;
}

} // namespace

std::vector<Token> lexLine(std::string_view line, Notation notation)
{
    const auto inWord = [](char c) { return isWordCharacter(c) || c == '.'; };
    std::vector<Token> tokens;
    for (std::size_t at = 0, end = 0; at < line.size(); at = end) {
        const char c = line[at];
        std::optional<TokenKind> kind;
        end = at + 1;
        if (c == '"' || (c == '\'' && notation == Notation::Fortran)) {
            end = endOfQuoted(line, at);
            kind = TokenKind::String;
        } else if (c == '!' && notation == Notation::Fortran) {
            end = line.size();
            kind = TokenKind::Comment;
        } else if (inWord(c)) {
            while (end < line.size() && inWord(line[end]))
                ++end;
            kind = kindOfWord(line.substr(at, end - at), line.substr(0, at), notation);
        }
        if (kind)
            tokens.push_back({{int(at), int(end)}, *kind});
    }
    return tokens;
}

} // namespace gimlet
