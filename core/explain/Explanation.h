#pragma once

#include "explain/Prose.h"

#include <algorithm>
#include <unordered_set>

namespace gimlet {

/// A piece of a statement's text, and what it means.
struct Part {
    std::string text;
    Prose meaning;
};

/// Each piece is labelled once, in the order in which it was met.
class Parts {
public:
    /// A part with no meaning is left out.
    void add(std::string_view text, const Prose& meaning)
    {
        if (meaning.empty() || !m_texts.emplace(text).second)
            return;
        m_parts.push_back({std::string(text), {}});
        m_parts.back().meaning.addSentence(meaning);
    }

    /// Takes back all but the first `count`.
    void truncate(std::size_t count)
    {
        for (; m_parts.size() > count; m_parts.pop_back())
            m_texts.erase(m_parts.back().text);
    }

    [[nodiscard]] std::size_t size() const { return m_parts.size(); }
    [[nodiscard]] bool empty() const { return m_parts.empty(); }
    [[nodiscard]] auto begin() const { return m_parts.begin(); }
    [[nodiscard]] auto end() const { return m_parts.end(); }

private:
    std::vector<Part> m_parts;
    std::unordered_set<std::string> m_texts;
};

struct Explanation {
    /// What the statement does. If it is not complete, it quotes what was not understood, and is still true.
    Prose sentence;
    Parts parts;
    /// An insn as GCC prints it, and the parts that only that form has.
    std::string fullForm;
    Parts fullFormParts;
};

} // namespace gimlet
