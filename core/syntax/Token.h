#pragma once

#include "syntax/SourceText.h"

namespace gimlet {

enum class TokenKind { Keyword, Type, Number, String, Comment, Preprocessor, Function, Label, Annotation };

/// A stretch of text that has a colour. Plain text has no token.
struct Token {
    TextRange range;
    TokenKind kind = TokenKind::Keyword;
};

} // namespace gimlet
