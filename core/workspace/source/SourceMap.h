#pragma once

#include "syntax/LineMap.h"
#include "syntax/SyntaxTree.h"

#include <mutex>

namespace gimlet {

/// A place that GCC marked, and the expression that it stands for.
struct Anchor {
    int offset = 0;
    TextRange expression;
};

/// One version of the user's text, and the way to it from GCC's locations. Any thread may use it.
class SourceMap {
public:
    SourceMap(std::string text, std::string fileName, Language language);

    [[nodiscard]] const SourceText& text() const { return m_text; }
    [[nodiscard]] const std::string& fileName() const { return m_fileName; }
    /// Equal for equal texts.
    [[nodiscard]] Hash fingerprint() const { return m_fingerprint; }
    [[nodiscard]] const LineMap& lines() const { return m_lines; }
    [[nodiscard]] Language language() const { return m_language; }

    /// Parses the text on first use, which takes a while for a large file.
    [[nodiscard]] std::shared_ptr<const SyntaxTree> tree() const;
    /// The tree is twenty times the size of the text, and of little use once the text has been edited.
    void forgetTree() const;

    /// Absent for a location that is not in this text.
    [[nodiscard]] std::optional<int> offsetOf(const Location& location) const;
    [[nodiscard]] std::optional<Anchor> anchorOf(const Location& location) const;

private:
    SourceText m_text;
    std::string m_fileName;
    Language m_language;
    LineMap m_lines;
    Hash m_fingerprint;
    mutable std::mutex m_treeMutex;
    mutable std::shared_ptr<const SyntaxTree> m_tree;
};

using SourceMapPtr = std::shared_ptr<const SourceMap>;

} // namespace gimlet
