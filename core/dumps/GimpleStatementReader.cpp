#include "dumps/GimpleStatementReader.h"

#include "dumps/DumpLines.h"
#include "dumps/StatementSides.h"
#include "ir/Text.h"

#include <algorithm>

namespace gimlet {
namespace {

/// The position after the string literal or raw `asm` template whose quote is at `quote`.
std::size_t endOfLiteral(std::string_view text, std::size_t quote, bool isTemplate)
{
    const std::size_t close = isTemplate ? endOfGimpleTemplate(text, quote) : npos;
    return close == npos ? endOfQuoted(text, quote) : close + 1;
}

/// The first mark is the statement's own; later ones belong to operands.
void stripMarks(std::string_view line, const LocationMarks& marks, Statement& statement)
{
    const std::size_t asmTemplate = startOfGimpleTemplate(line);
    statement.text.reserve(line.size());
    for (std::size_t at = 0; at < line.size();) {
        if (auto mark = line[at] == '[' ? marks.gimpleMark(line.substr(at)) : std::nullopt) {
            if (at == 0)
                statement.location = std::move(mark->location);
            at += mark->length;
            continue;
        }
        const std::size_t end = line[at] == '"' ? endOfLiteral(line, at, at == asmTemplate)
                                                : std::min(line.find_first_of("[\"", at + 1), line.size());
        statement.text += line.substr(at, end - at);
        at = end;
    }
}

std::optional<StatementKind> kindByKeyword(std::string_view text)
{
    if (text.starts_with("# DEBUG"))
        return StatementKind::Debug;
    if (text.starts_with("# ") && contains(text, " = PHI <") && text.ends_with('>'))
        return StatementKind::Phi;
    if (text == "else" || text.starts_with("goto <bb "))
        return StatementKind::EdgeText;
    if (text.starts_with("if ("))
        return StatementKind::Condition;
    if (text.starts_with("switch (") && text.ends_with('>'))
        return StatementKind::Switch;
    if (text.starts_with("goto "))
        return StatementKind::Goto;
    if (text == "return;" || (text.starts_with("return ") && text.ends_with(';')))
        return StatementKind::Return;
    if (startOfGimpleTemplate(text) != npos && text.starts_with("__asm__"))
        return StatementKind::InlineAsm;
    if (startsWithAny(text, {"resx ", "eh_dispatch "}) && isDigit(text.back()))
        return StatementKind::Exception;
    if (startsWithAny(text, {"#pragma ", "for (", "__transaction_", "GIMPLE_SECTIONS_SWITCH"}))
        return StatementKind::Pragma;
    if (startsWithAny(text, {"// predicted ", "GIMPLE_NOP"}))
        return StatementKind::Note;
    if (text == "{" || text == "}" || text == "try" || text == "catch" || text == "finally" ||
        startsWithAny(text, {"catch (", "<<<", "<<<else_eh_exit>>>"}))
        return StatementKind::Structure;
    if (text.ends_with(':') || text.ends_with(": [non-local]") || (contains(text, ": [LP ") && text.ends_with(']')))
        return StatementKind::Label;
    return std::nullopt;
}

StatementKind classify(std::string_view text)
{
    if (const std::optional<StatementKind> kind = kindByKeyword(text))
        return *kind;
    const StatementSides sides = sidesOf(text);
    // The one line with no semicolon is the load under `#pragma omp atomic_load`.
    if (sides.target.empty() && sides.source.empty())
        return contains(text, " = *") && text.find(' ') == text.find(" = *") ? StatementKind::Pragma
                                                                             : StatementKind::NotUnderstood;
    if (startOfArguments(sides.source))
        return StatementKind::Call;
    return sides.target.empty() ? StatementKind::NotUnderstood : StatementKind::Assignment;
}

/// The length of `word` without its `_12`, if it has the form of an SSA name and not of a field such as `s.a_1`.
std::optional<std::size_t> variableLength(std::string_view word)
{
    if (!takeLastNumber(word) || !word.ends_with('_') || isDigit(word.front()))
        return std::nullopt;
    word.remove_suffix(1);
    const std::size_t dot = word.rfind('.');
    if (dot != npos && dot > 0 && (dot + 1 == word.size() || !isDigit(word[dot + 1])))
        return std::nullopt;
    return word.size();
}

/// Finds the SSA names in a statement, and takes its fingerprints on the way.
class NameScanner {
public:
    explicit NameScanner(Statement& statement) : m_statement(statement), m_text(statement.text) {}

    void scan()
    {
        const std::size_t asmTemplate = m_statement.kind == StatementKind::InlineAsm ? m_text.find('"') : npos;
        while (m_at < m_text.size()) {
            const char c = m_text[m_at];
            if (c == '"')
                copy(endOfLiteral(m_text, m_at, m_at == asmTemplate));
            else if (isWordCharacter(c) || c == '.')
                readWord();
            else if (c == '{' && m_text.substr(m_at).starts_with("{v} {CLOBBER"))
                m_at += 3;
            else if (m_statement.kind == StatementKind::Switch && c == '[')
                m_at = std::min(m_text.find(']', m_at), m_text.size() - 1) + 1;
            else
                copy(m_at + 1);
        }
        m_statement.fingerprints = {hashOf(m_statement.location.copy()), hashOf(m_whole), hashOf(m_variables),
                                    hashOf(m_shape)};
    }

private:
    void copy(std::size_t end)
    {
        const std::string_view piece = m_text.substr(m_at, end - m_at);
        m_whole += piece;
        m_variables += piece;
        m_shape += piece;
        m_at = end;
    }

    /// Copies up to `number`, and leaves the digits there out of the looser fingerprints.
    void mention(std::size_t start, std::size_t number)
    {
        copy(number);
        while (m_at < m_text.size() && isDigit(m_text[m_at]))
            m_whole += m_text[m_at++];
        m_statement.names.push_back({int(start), int(m_at - start), NameRole::Mention});
    }

    /// `D.1986`, also as a field, `iftmp.0` and `<L3>`. The number of a callee such as `f.part.0` is its name.
    void readMentions(std::size_t end)
    {
        const std::string_view word = m_text.substr(m_at, end - m_at);
        std::string_view stem = word;
        const bool isNumbered = takeLastNumber(stem) && !stem.empty() && !isDigit(stem.front());
        const bool isLabel = stem == "L" && m_text.substr(0, m_at).ends_with('<');
        const bool isTemporary = stem.find('.') + 1 == stem.size() && !m_text.substr(end).starts_with(" (");
        if (isNumbered && (isLabel || isTemporary)) {
            mention(m_at, m_at + stem.size());
            return;
        }
        const std::size_t start = m_at;
        for (std::size_t at = word.find("D."); at != npos; at = word.find("D.", at + 2)) {
            if ((at == 0 || word[at - 1] == '.') && at + 2 < word.size() && isDigit(word[at + 2]))
                mention(start + at, start + at + 2);
        }
        copy(end);
    }

    void readWord()
    {
        std::size_t end = m_at;
        // The parameters that a C++ pack stands for are named `args#0` and so on.
        while (end < m_text.size() && (isWordCharacter(m_text[end]) || m_text[end] == '.' || m_text[end] == '#'))
            ++end;
        const std::string_view before = m_text.substr(0, m_at);
        const bool isField = before.ends_with("->") || before.ends_with("::") ||
                             (m_text[m_at] == '.' && !before.empty() && contains("])>", before.substr(m_at - 1)));
        const std::optional<std::size_t> variable = variableLength(m_text.substr(m_at, end - m_at));
        // C++ calls an unnamed union `._anon_71`.
        const bool isType = before.ends_with("struct ") || before.ends_with("union ") || before.ends_with("enum ");
        if (isField || isType || !variable) {
            readMentions(end);
            return;
        }
        if (m_text.substr(end).starts_with("(D)"))
            end += 3;
        const std::size_t nameEnd = end;
        if (m_text.substr(end).starts_with("(ab)"))
            end += 4;
        m_statement.names.push_back({int(m_at), int(nameEnd - m_at), roleOf(before, m_text.substr(end))});
        m_whole += m_text.substr(m_at, nameEnd - m_at);
        m_variables += m_text.substr(m_at, *variable);
        m_shape += '\1';
        m_at = end;
    }

    [[nodiscard]] NameRole roleOf(std::string_view before, std::string_view after) const
    {
        if (m_statement.kind == StatementKind::InlineAsm) {
            const bool followsConstraint = before.ends_with("\" ");
            const std::size_t constraint = followsConstraint ? before.rfind('"', before.size() - 3) : npos;
            return constraint != npos && before[constraint + 1] == '=' ? NameRole::Definition : NameRole::Use;
        }
        const bool isTarget = (before.empty() || before == "# ") && after.starts_with(" =");
        return isTarget ? NameRole::Definition : NameRole::Use;
    }

    Statement& m_statement;
    std::string_view m_text;
    std::size_t m_at = 0;
    std::string m_whole;
    std::string m_variables;
    std::string m_shape;
};

/// A PHI's arguments come in the order of its edges and name their blocks. Neither is part of what it computes.
void fingerprintPhi(Statement& phi)
{
    const auto variableOf = [](std::string_view name) {
        name = withoutEntryMark(name);
        return name.substr(0, variableLength(name).value_or(name.size()));
    };
    Fingerprints sum;
    for (const PhiArgument& argument : argumentsOf(phi)) {
        const bool isName = variableOf(argument.value).size() < argument.value.size();
        sum.text += hashOf(argument.value);
        const std::string_view variable = variableOf(argument.value);
        const Hash unnumbered = hashOf(variable.substr(0, variable.find("D.")));
        sum.variables += unnumbered;
        sum.shape += isName ? 1 : unnumbered;
    }
    phi.fingerprints = {0, mix(hashOf(phi.definition()), sum.text),
                        mix(hashOf(variableOf(phi.definition())), sum.variables), mix(1, sum.shape)};
}

} // namespace

Statement readGimpleStatement(std::string_view line, const LocationMarks& marks)
{
    Statement statement;
    stripMarks(line, marks, statement);
    statement.kind = classify(statement.text);
    NameScanner(statement).scan();
    if (statement.kind == StatementKind::Phi)
        fingerprintPhi(statement);
    return statement;
}

} // namespace gimlet
