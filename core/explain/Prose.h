#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gimlet {

/// English with pieces of code in it. It remembers whether it quotes anything that was not understood, so a sentence
/// knows that of all its phrases.
class Prose {
public:
    struct Run {
        std::string text;
        bool isCode = false;
    };

    /// Text from a dump, which is never searched for marks.
    static Prose code(std::string_view text);
    /// The same, for what can only be quoted.
    static Prose notUnderstood(std::string_view text);
    static Prose number(std::size_t number);

    /// `own` is a text of Gimlet's own, with code in backticks and `%1` to `%9` for the phrases.
    static Prose fill(std::string_view own, const std::vector<Prose>& phrases = {});
    /// The highest `%N` in such a text.
    static std::size_t placesIn(std::string_view own);

    Prose& operator+=(const Prose& other);
    /// Appends a clause as a sentence of its own.
    void addSentence(Prose clause);

    [[nodiscard]] const std::vector<Run>& runs() const { return m_runs; }
    [[nodiscard]] bool empty() const { return m_runs.empty(); }
    [[nodiscard]] bool isComplete() const { return m_isComplete; }
    /// With code in backticks.
    [[nodiscard]] std::string toString() const;

private:
    void append(std::string_view text, bool isCode);

    std::vector<Run> m_runs;
    bool m_isComplete = true;
};

template <class... Phrases>
Prose say(std::string_view own, const Phrases&... phrases)
{
    return Prose::fill(own, {phrases...});
}

/// `a, b and c`. A very long list ends with how many more there are.
Prose listOf(std::vector<Prose> phrases);

/// `a vector of a and b`, or `a vector of 4 copies of a`.
Prose vectorOf(const std::vector<Prose>& lanes);

/// `1 byte`, `4 bytes`
Prose countOf(std::size_t count, std::string_view noun);

} // namespace gimlet
