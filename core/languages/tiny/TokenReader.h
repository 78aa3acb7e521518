#pragma once

#include "languages/tiny/Lexer.h"

#include <initializer_list>
#include <vector>

namespace gimlet::tiny {

/// Thrown once the error is noted, and caught where the parser can find its feet again.
struct SyntaxError {};

using Spellings = std::initializer_list<std::string_view>;

/// The parser's place among the tokens, without comments, and the errors so far.
class TokenReader {
public:
    explicit TokenReader(std::string_view text);

    [[nodiscard]] const Token& next() const { return m_tokens[m_index]; }
    [[nodiscard]] bool isAt(TokenKind kind) const { return next().kind == kind; }
    [[nodiscard]] bool isAt(Spellings spellings) const;
    [[nodiscard]] bool startsLine() const;
    /// The token that was taken last, and where it ends.
    [[nodiscard]] const Token& last() const { return m_tokens[m_index - 1]; }
    [[nodiscard]] std::size_t end() const { return m_end; }

    const Token& take();
    bool accept(std::string_view spelling);
    const Token& expect(std::string_view spelling);
    const Token& expectName();

    /// Notes "expected WHAT before ...", unless that is likely to be the echo of an earlier error.
    void noteExpected(const std::string& what);
    [[noreturn]] void failExpecting(const std::string& what);
    void note(Range range, std::string text);
    /// Notes the error, and skips the rest of the text in silence.
    [[noreturn]] void giveUp(std::string text);

    std::vector<Error> errors;

private:
    std::string_view m_text;
    std::vector<Token> m_tokens;
    /// By token: an error in front of it has been noted.
    std::vector<bool> m_isExcused;
    std::size_t m_index = 0;
    std::size_t m_end = 0;
};

} // namespace gimlet::tiny
