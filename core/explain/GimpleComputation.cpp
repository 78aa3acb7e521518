#include "explain/GimpleComputation.h"

#include "explain/Glossary.h"
#include "explain/SymbolParts.h"
#include "ir/Text.h"

#include <array>
#include <functional>

namespace gimlet {
namespace {

using Kind = Operand::Kind;

/// Removes ` + ` and returns its sign.
std::string_view takeSign(std::string_view& text)
{
    return skip(text, " ") ? takeUntil(text, ' ') : std::string_view();
}

} // namespace

Prose GimpleComputation::assignment(const StatementSides& sides)
{
    const Operand target = m_operands.whole(sides.target);
    if (sides.source.starts_with("{CLOBBER")) {
        m_parts.add(sides.source, say("a mark for the optimizers, and no code. It lets them drop stores that nothing "
                                      "will read, and use the memory for something else"));
        return say(contains(sides.source, "(eo") ? "marks the end of the life of %1"
                                                 : "marks the contents of %1 as undefined from here on",
                   target.words);
    }
    if (contains(sides.sign, "{v}"))
        m_parts.add("={v}", say("a volatile access: GCC may not drop it, repeat it or move it past another one"));
    if (sides.source == "{}")
        return say("fills %1 with zeros", target.words);

    // A reading that fails half-way may have labelled words as what they are not.
    const std::size_t before = m_parts.size();
    if (const std::optional<Prose> clause = copy(target, sides.source))
        return *clause;
    const std::array<std::function<std::optional<Prose>()>, 4> readings{
        [&] { return named(sides.source); }, [&] { return prefixed(sides.source); },
        [&] { return choice(sides.source); }, [&] { return binary(target, sides.source); }};
    for (const auto& read : readings) {
        m_parts.truncate(before);
        if (const std::optional<Prose> clause = read())
            return say("%1, and puts the result in %2", *clause, target.words);
    }
    m_parts.truncate(before);
    return say("sets %1 to the value of %2", target.words, Prose::notUnderstood(sides.source));
}

std::optional<Prose> GimpleComputation::copy(const Operand& target, std::string_view source)
{
    const Operand value = m_operands.whole(source);
    if (value.kind == Kind::Unknown)
        return std::nullopt;
    if (target.kind == Kind::Place)
        return say(value.kind == Kind::Place ? "copies %1 into %2" : "stores %1 in %2", value.words, target.words);
    if (value.kind == Kind::Place)
        return say("reads %1, and puts the value in %2", value.words, target.words);
    return say(value.kind == Kind::Name ? "copies %1 into %2" : "sets %2 to %1", value.words, target.words);
}

std::optional<Prose> GimpleComputation::operation(std::string_view key, std::string_view spelling,
                                                  const std::vector<Prose>& operands)
{
    const GlossaryRow& row = lookUp(Glossary::GimpleOperations, key);
    if (!row || Prose::placesIn(row[0]) != operands.size())
        return std::nullopt;
    m_parts.add(spelling, say(row[1]));
    return Prose::fill(row[0], operands);
}

/// `MIN_EXPR <a, b>`
std::optional<Prose> GimpleComputation::named(std::string_view source)
{
    const std::string_view code = takeUntil(source, ' ');
    if (!contains(code, "_EXPR") || !skip(source, "<"))
        return std::nullopt;
    std::optional<std::vector<Prose>> operands;
    if (code == "BIT_INSERT_EXPR")
        operands = m_operands.takeList(source, source.substr(std::min(source.rfind('('), source.size() - 1)));
    else
        operands = m_operands.takeList(source, ">");
    return operands && source.empty() ? operation(code, code, *operands) : std::nullopt;
}

/// `(long) a`, `-a` and `[vec_unpack_lo_expr] a`
std::optional<Prose> GimpleComputation::prefixed(std::string_view source)
{
    std::optional<std::string_view> type;
    std::string_view sign;
    if (skip(source, "(")) {
        type = takeParenthesized(source);
        if (!type || !skip(source, " "))
            return std::nullopt;
    } else if (source.starts_with('[')) {
        sign = takeUntil(source, ' ');
    } else {
        sign = source.substr(0, 1);
        source.remove_prefix(sign.size());
    }
    const Operand operand = m_operands.whole(source);
    if (operand.kind == Kind::Unknown)
        return std::nullopt;
    if (type)
        return say("converts %1 to the type %2", operand.words, Prose::code(*type));
    return operation(std::string(sign) + 'x', sign, {operand.words});
}

/// `a < b ? c : d`
std::optional<Prose> GimpleComputation::choice(std::string_view source)
{
    std::optional<Prose> test = takeComparison(source);
    if (const std::optional<Operand> flag = test ? std::nullopt : m_operands.take(source))
        test = say("%1 is true", flag->words);
    const std::optional<Operand> first = test && skip(source, " ? ") ? m_operands.take(source) : std::nullopt;
    if (!first || !skip(source, " : "))
        return std::nullopt;
    return say("takes %2 if %1, otherwise %3", *test, first->words, m_operands.whole(source).words);
}

std::optional<Prose> GimpleComputation::binary(const Operand& target, std::string_view source)
{
    const auto inLanes = [&](const Prose& clause) {
        return say(m_scope.isVector(target.text) ? "%1, lane by lane" : "%1", clause);
    };
    if (std::string_view rest = source; const std::optional<Prose> test = takeComparison(rest))
        return rest.empty() ? std::optional(inLanes(say("tests whether %1", *test))) : std::nullopt;

    const std::optional<Operand> left = m_operands.take(source);
    const std::string_view sign = takeSign(source);
    const std::optional<Operand> right = left ? m_operands.take(source) : std::nullopt;
    if (!right || !source.empty())
        return std::nullopt;
    const bool isOnAddress = left->kind == Kind::Address || m_scope.isPointer(left->text);
    const std::string key = (isOnAddress && (sign == "+" || sign == "-") ? "pointer" : "") + std::string(sign);
    const std::optional<Prose> clause = operation(key, sign, {left->enclosed(), right->enclosed()});
    // Of the vector operations that are written between their operands, only this one mixes lanes.
    return !clause || sign == "w+" ? clause : inLanes(*clause);
}

std::optional<Prose> GimpleComputation::takeComparison(std::string_view& text)
{
    std::string_view rest = text;
    const std::optional<Operand> left = m_operands.take(rest);
    const GlossaryRow& row = lookUp(Glossary::Comparisons, takeSign(rest));
    const std::optional<Operand> right = left && row ? m_operands.take(rest) : std::nullopt;
    if (!right)
        return std::nullopt;
    text = rest;
    return say(row[0], left->enclosed(), right->enclosed());
}

Prose GimpleComputation::callee(std::string_view text)
{
    if (std::string_view rest = text; skip(rest, "OBJ_TYPE_REF(")) {
        m_parts.add("OBJ_TYPE_REF",
                    say("a virtual call. It names the function's address, the object and the slot in its "
                        "table, so that GCC may yet work out which function it is"));
        return say("the virtual function whose address is in %1", m_operands.whole(takeUntil(rest, ';')).words);
    }
    if (m_scope.holdsAddress(text))
        return say("the function whose address is in %1", m_operands.whole(text).words);
    labelSuffixes(text, m_parts);
    if (const std::string_view meaning = lookUp(Glossary::GimpleFunctions, text)[1]; !meaning.empty())
        m_parts.add(text, say(meaning));
    else if (text.starts_with("__builtin_"))
        m_parts.add(text, say("a function that GCC knows. It may become a few instructions, or a call of the library"));
    return Prose::code(text);
}

Prose GimpleComputation::call(const StatementSides& sides)
{
    const std::size_t open = startOfArguments(sides.source).value_or(sides.source.size());
    const std::string_view name = trimmed(sides.source.substr(0, open));
    const Prose target = sides.target.empty() ? Prose() : m_operands.whole(sides.target).words;
    const bool isInternal = name.starts_with('.');
    if (isInternal)
        m_parts.add(name, say("an internal function, as the dot shows: an operation that GCC writes as a call"));
    Prose clause =
        isInternal ? say("performs GCC's operation %1", Prose::notUnderstood(name)) : say("calls %1", callee(name));

    const std::string_view list = sides.source.substr(open + 1);
    std::string_view rest = list;
    const std::size_t before = m_parts.size();
    const std::optional<std::vector<Prose>> arguments = m_operands.takeList(rest, ")");
    const std::string_view known = lookUp(Glossary::GimpleFunctions, name)[0];
    if (!arguments || !rest.empty()) {
        m_parts.truncate(before);
        clause += say(" with %1", Prose::notUnderstood(list.substr(0, list.size() - 1)));
    } else if (!known.empty() && Prose::placesIn(known) <= arguments->size()) {
        clause = Prose::fill(known, *arguments);
    } else if (!arguments->empty()) {
        clause += say(" with %1", listOf(*arguments));
    }
    for (const std::string_view remark :
         {"[tail call]", "[must tail call]", "[return slot optimization]", "[static-chain"}) {
        if (contains(sides.remarks, remark))
            m_parts.add(remark.ends_with(']') ? remark : "[static-chain: …]",
                        say(lookUp(Glossary::GimpleFunctions, remark)[1]));
    }
    return target.empty() ? clause : say("%1, and puts the result in %2", clause, target);
}

} // namespace gimlet
