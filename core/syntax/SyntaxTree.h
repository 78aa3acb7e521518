#pragma once

#include "syntax/Outline.h"
#include "syntax/TinySyntax.h"
#include "syntax/Token.h"

#include <memory>
#include <optional>

struct TSTree;

namespace gimlet {

struct FunctionSyntax {
    TextRange range;
    /// Where its name starts; for a lambda, its `[`.
    int nameOffset = 0;
};

/// The structure of a source text, which must outlive it. Languages with no grammar get colours and whole lines.
class SyntaxTree {
public:
    SyntaxTree(const SourceText& text, Language language);

    /// The colours of one line, placed from its start.
    [[nodiscard]] std::vector<Token> tokens(int line) const;

    /// GCC marks an expression by one byte, such as its operator. This is the expression that the byte stands for.
    [[nodiscard]] TextRange expressionAt(int offset) const;

    /// The definitions of functions and lambdas around a byte, the innermost first.
    [[nodiscard]] std::vector<FunctionSyntax> functionsAt(int offset) const;

    /// tree-sitter's named nodes for the smallest one that holds `range`. Empty for a language with no such grammar.
    [[nodiscard]] Outline outline(TextRange range) const;

    /// Null for any other language.
    [[nodiscard]] const TinySyntax* tiny() const { return m_tiny ? &*m_tiny : nullptr; }

private:
    const SourceText& m_text;
    Language m_language;
    std::shared_ptr<TSTree> m_tree;
    std::optional<TinySyntax> m_tiny;
};

} // namespace gimlet
