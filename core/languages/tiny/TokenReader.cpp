#include "languages/tiny/TokenReader.h"

#include <algorithm>

namespace gimlet::tiny {
namespace {

/// Names are repeated in messages, and in the locals that hold the sizes of a record's fields.
constexpr std::size_t longestName = 255;

/// As GCC spells it: a byte that cannot be shown is in octal.
std::string spellStray(std::string_view text)
{
    const auto byte = static_cast<unsigned char>(text.front());
    if ((byte > ' ' && byte < 0x7F) || (byte >= 0xC2 && text.size() > 1))
        return std::string(text);
    return {'\\', char('0' + byte / 64), char('0' + byte / 8 % 8), char('0' + byte % 8)};
}

} // namespace

TokenReader::TokenReader(std::string_view text) : m_text(text), m_end(languages::startOfText(text))
{
    bool followsError = false;
    for (const Token& token : tokenize(text)) {
        if (token.kind == TokenKind::Comment)
            continue;
        if (token.kind == TokenKind::Stray) {
            note(token.range, "stray " + inQuotes(spellStray(token.text)) + " in program");
        } else {
            if (token.kind == TokenKind::UnclosedString)
                note(token.range, "missing terminating \" character");
            if (token.kind == TokenKind::Name && token.text.size() > longestName)
                note(token.range, "name is longer than " + std::to_string(longestName) + " characters");
            m_tokens.push_back(token);
            m_isExcused.push_back(followsError);
        }
        followsError = token.kind == TokenKind::Stray || token.kind == TokenKind::UnclosedString;
    }
}

bool TokenReader::isAt(Spellings spellings) const
{
    return std::ranges::find(spellings, next().text) != spellings.end();
}

bool TokenReader::startsLine() const
{
    return m_text.substr(m_end, next().range.begin - m_end).find('\n') != std::string_view::npos;
}

const Token& TokenReader::take()
{
    if (isAt(TokenKind::EndOfFile))
        return next();
    m_end = next().range.end;
    return m_tokens[m_index++];
}

bool TokenReader::accept(std::string_view spelling)
{
    if (next().text != spelling)
        return false;
    take();
    return true;
}

const Token& TokenReader::expect(std::string_view spelling)
{
    if (next().text != spelling)
        failExpecting(inQuotes(spelling));
    return take();
}

const Token& TokenReader::expectName()
{
    if (isAt(TokenKind::Name))
        return take();
    noteExpected("a name");
    // A reserved word that was meant as a name must not be taken for the start of a statement.
    if (isAt(TokenKind::Keyword) && !startsLine())
        take();
    throw SyntaxError();
}

void TokenReader::noteExpected(const std::string& what)
{
    if (m_isExcused[m_index])
        return;
    m_isExcused[m_index] = true;
    const bool isAtEnd = isAt(TokenKind::EndOfFile);
    // What is missing from the end of a line is shown there, not at whatever comes next.
    const bool pointsBack = isAtEnd || (startsLine() && what != "a statement");
    note(pointsBack ? Range{m_end, m_end} : next().range,
         "expected " + what + (isAtEnd ? " at end of input" : " before " + inQuotes(next().text)));
}

void TokenReader::failExpecting(const std::string& what)
{
    noteExpected(what);
    throw SyntaxError();
}

void TokenReader::note(Range range, std::string text)
{
    errors.push_back({{range, range.begin}, std::move(text)});
}

void TokenReader::giveUp(std::string text)
{
    note(next().range, std::move(text));
    while (!isAt(TokenKind::EndOfFile))
        take();
    m_isExcused[m_index] = true;
    throw SyntaxError();
}

} // namespace gimlet::tiny
