#pragma once

#include "languages/source/Range.h"

#include <string_view>
#include <vector>

namespace gimlet::tiny {

using languages::Error;
using languages::inQuotes;
using languages::Origin;
using languages::Range;

enum class TokenKind { Keyword, Name, Integer, Float, String, Symbol, Comment, UnclosedString, Stray, EndOfFile };

struct Token {
    TokenKind kind = TokenKind::EndOfFile;
    Range range;
    /// Points into the source text.
    std::string_view text;
};

/// Every byte but white space and a byte-order mark ends up in a token, whatever the text. The last is EndOfFile.
/// No token spans two lines, so an editor can hand over one line at a time.
std::vector<Token> tokenize(std::string_view text);

std::string_view nameOf(TokenKind kind);

} // namespace gimlet::tiny
