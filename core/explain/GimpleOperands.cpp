#include "explain/GimpleOperands.h"

#include "explain/Glossary.h"
#include "ir/Text.h"

#include <cstdint>
#include <limits>

#include <QScopedValueRollback>

namespace gimlet {
namespace {

using Kind = Operand::Kind;

std::string_view takeFirst(std::string_view& text, std::size_t count)
{
    const std::string_view taken = text.substr(0, count);
    text.remove_prefix(taken.size());
    return taken;
}

/// A dot or `#` before a digit is part of a name, as in `ivtmp.8_10`. So is the dot of `_vptr.Base`.
std::string_view takeIdentifier(std::string_view& text)
{
    if (text.empty() || isDigit(text.front()))
        return {};
    std::size_t end = text.starts_with("_vptr.") ? 6 : 0;
    while (end < text.size() && (isWordCharacter(text[end]) || (end > 0 && contains(".#", text.substr(end, 1)) &&
                                                                end + 1 < text.size() && isDigit(text[end + 1]))))
        ++end;
    return takeFirst(text, end);
}

std::string_view takeNumeral(std::string_view& text)
{
    std::size_t end = text.starts_with('-') ? 1 : 0;
    if (end == text.size() || !isDigit(text[end]))
        return {};
    while (end < text.size() && (isWordCharacter(text[end]) || text[end] == '.' ||
                                 (text[end - 1] == 'e' && contains("+-", text.substr(end, 1)))))
        ++end;
    return takeFirst(text, end);
}

Prose meaningOfNumeral(std::string_view numeral)
{
    if (numeral.ends_with('B'))
        return say(numeral == "0B" ? "zero as a pointer: the null pointer" : "a constant of pointer type, in bytes");
    if (const std::size_t exponent = numeral.find('e'); exponent != npos && contains(numeral, "."))
        return say("a floating-point number: %1 times ten to the power %2", Prose::code(numeral.substr(0, exponent)),
                   Prose::code(numeral.substr(exponent + 1)));
    std::uint64_t value = 0;
    constexpr std::uint64_t nearTop = 1 << 24;
    if (std::from_chars(numeral.begin(), numeral.end(), value).ec != std::errc())
        return {};
    for (const int bits : {32, 64}) {
        const std::uint64_t top = std::numeric_limits<std::uint64_t>::max() >> (64 - bits);
        if (value <= top && top - value < nearTop)
            return say("in %1-bit arithmetic, which wraps around, this is −%2", Prose::number(std::size_t(bits)),
                       Prose::number(top - value + 1));
    }
    return {};
}

} // namespace

std::optional<std::string_view> takeParenthesized(std::string_view& text)
{
    int depth = 1;
    for (std::size_t at = 0; at < text.size(); ++at) {
        depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
        if (depth == 0)
            return takeFirst(text, at + 1).substr(0, at);
    }
    return std::nullopt;
}

std::optional<Operand> GimpleOperands::take(std::string_view& text)
{
    const std::size_t before = m_parts.size();
    std::string_view rest = text;
    const bool isAddress = skip(rest, "&");
    constexpr int depthLimit = 100;
    const QScopedValueRollback nesting(m_depth, m_depth + 1);
    std::optional<Operand> operand = m_depth > depthLimit ? std::nullopt : takeBase(rest);
    if (!operand || !takeSelectors(rest, *operand)) {
        m_parts.truncate(before);
        return std::nullopt;
    }
    if (isAddress)
        operand = {Kind::Address, say("the address of %1", operand->words)};
    operand->text = takeFirst(text, text.size() - rest.size());
    return operand;
}

std::optional<std::vector<Prose>> GimpleOperands::takeList(std::string_view& text, std::string_view close)
{
    std::vector<Prose> list;
    for (text = trimmedLeft(text); !skip(text, close); text = trimmedLeft(text)) {
        const std::optional<Operand> operand = list.empty() || skip(text, ", ") ? take(text) : std::nullopt;
        if (!operand)
            return std::nullopt;
        list.push_back(list.empty() && trimmedLeft(text).starts_with(close) ? operand->words : operand->enclosed());
    }
    return list;
}

Operand GimpleOperands::whole(std::string_view text)
{
    const std::size_t before = m_parts.size();
    std::string_view rest = text;
    if (const std::optional<Operand> operand = take(rest); operand && trimmed(rest).empty())
        return *operand;
    m_parts.truncate(before);
    return {Kind::Unknown, Prose::notUnderstood(text), text};
}

std::optional<Operand> GimpleOperands::takeBase(std::string_view& text)
{
    if (text.starts_with("MEM[(") || text.starts_with("MEM <"))
        return takeMemory(text);
    if (skip(text, "VIEW_CONVERT_EXPR<"))
        return takeReinterpreted(text);
    if (text.starts_with("BIT_FIELD_REF <") || text.starts_with("REALPART_EXPR <") ||
        text.starts_with("IMAGPART_EXPR <"))
        return takeView(text);
    if (text.starts_with("*.LC")) {
        text.remove_prefix(2);
        return Operand{Kind::Place,
                       say("the constant data at %1", Prose::code('.' + std::string(takeIdentifier(text))))};
    }
    if (skip(text, "*"))
        return takePointee(text);
    if (skip(text, "(*")) {
        const std::optional<Operand> pointee = takePointee(text);
        return skip(text, ")") ? pointee : std::nullopt;
    }
    if (std::optional<Operand> constant = takeConstant(text))
        return constant;
    return takeName(text);
}

std::optional<Operand> GimpleOperands::takePointee(std::string_view& text)
{
    const std::optional<Operand> pointer = takeName(text);
    if (!pointer)
        return std::nullopt;
    return Operand{Kind::Place, say("the memory that %1 points to", pointer->words)};
}

std::optional<Operand> GimpleOperands::takeConstant(std::string_view& text)
{
    if (text.starts_with('"'))
        return Operand{Kind::Constant, say("the string %1", Prose::code(takeFirst(text, endOfQuoted(text, 0))))};
    for (const auto& [spelling, words] :
         {std::pair{" Inf", "infinity"}, {" -Inf", "minus infinity"}, {" Nan", "NaN (not a number)"}}) {
        if (skip(text, spelling))
            return Operand{Kind::Constant, say(words)};
    }
    if (std::string_view rest = text; skip(rest, "{")) {
        const std::optional<std::vector<Prose>> lanes = takeList(rest, "}");
        if (!lanes || lanes->empty())
            return std::nullopt;
        text = rest;
        return Operand{Kind::Vector, vectorOf(*lanes)};
    }
    const std::string_view numeral = takeNumeral(text);
    if (numeral.empty())
        return std::nullopt;
    m_parts.add(numeral, meaningOfNumeral(numeral));
    if (skip(text, "(OVF)"))
        m_parts.add("(OVF)", say("GCC saw an overflow while it worked this constant out"));
    return Operand{Kind::Constant, Prose::code(numeral)};
}

std::optional<Operand> GimpleOperands::takeName(std::string_view& text)
{
    const std::string_view start = text;
    const bool isResult = skip(text, "<retval>");
    if (takeIdentifier(text).empty() && !isResult)
        return std::nullopt;
    skip(text, "(D)");
    const std::string_view name = start.substr(0, start.size() - text.size());
    m_parts.add(name, m_scope.meaningOf(name));
    if (skip(text, "(ab)"))
        m_parts.add("(ab)", say("the name is live along an abnormal edge, such as that of a `setjmp`, where GCC "
                                "cannot put a copy"));
    return Operand{Kind::Name, Prose::code(name)};
}

/// `MEM <type> [(pointer type)base + 4B + index * 8]`
std::optional<Operand> GimpleOperands::takeMemory(std::string_view& text)
{
    const std::size_t open = text.find("[(");
    if (open == npos)
        return std::nullopt;
    const std::string_view accessed = trimmed(takeFirst(text, open + 2).substr(3, open - 3));
    const std::optional<std::string_view> pointerType = takeParenthesized(text);
    if (!pointerType)
        return std::nullopt;
    m_parts.add("MEM", say("memory at the address in the brackets. The sum there counts bytes, not elements as in C"));
    if (accessed.size() > 2)
        m_parts.add(accessed, say("the type of the value in that memory"));
    m_parts.add('(' + std::string(*pointerType) + ')',
                say("in a `MEM` this converts nothing: it tells GCC which other accesses may touch the same memory"));

    const std::optional<Operand> base = take(text);
    if (!base)
        return std::nullopt;
    Prose offset;
    while (!skip(text, "]")) {
        const std::string_view sign = skip(text, " + ") ? " plus " : skip(text, " * ") ? " times " : "";
        if (sign.empty())
            return std::nullopt;
        offset += say(offset.empty() ? "" : sign);
        if (std::string_view rest = text, bytes = takeNumeral(rest); bytes.ends_with('B')) {
            offset += Prose::code(bytes.substr(0, bytes.size() - 1));
            text = rest;
        } else if (const std::optional<Operand> term = take(text)) {
            offset += term->words;
        } else {
            return std::nullopt;
        }
    }
    const Prose address = say(base->kind == Kind::Name      ? "the address in %1"
                              : base->kind == Kind::Address ? "%1"
                                                            : "address %1",
                              base->words);
    return Operand{Kind::Place, offset.empty() ? say("the memory at %1", address)
                                               : say("the memory at byte offset %1 from %2", offset, address)};
}

/// `type>(operand)`
std::optional<Operand> GimpleOperands::takeReinterpreted(std::string_view& text)
{
    const std::size_t close = text.find(">(");
    if (close == npos)
        return std::nullopt;
    const std::string_view type = takeFirst(text, close + 2).substr(0, close);
    const std::optional<Operand> inner = take(text);
    if (!inner || !skip(text, ")"))
        return std::nullopt;
    m_parts.add("VIEW_CONVERT_EXPR", say("the same bits as another type; nothing is computed"));
    return Operand{Kind::View, say("the bits of %1 seen as %2", inner->words, Prose::code(type))};
}

std::optional<Operand> GimpleOperands::takeView(std::string_view& text)
{
    const std::string_view code = takeUntil(text, ' ');
    const GlossaryRow& row = lookUp(Glossary::GimpleOperations, code);
    const std::optional<std::vector<Prose>> operands = skip(text, "<") ? takeList(text, ">") : std::nullopt;
    if (!operands || operands->size() != Prose::placesIn(row[0]))
        return std::nullopt;
    m_parts.add(code, say(row[1]));
    return Operand{Kind::View, Prose::fill(row[0], *operands)};
}

bool GimpleOperands::takeSelectors(std::string_view& text, Operand& operand)
{
    for (;; operand.kind = Kind::Place) {
        if (skip(text, "[")) {
            const std::optional<Operand> index = take(text);
            if (!index || !skip(text, "]"))
                return false;
            if (text.starts_with("{lb: "))
                takeUntil(text, '}');
            operand.words = say("element %1 of %2", index->words, operand.words);
            continue;
        }
        if (skip(text, "->"))
            operand.words = say("the object that %1 points to", operand.words);
        else if (!skip(text, "."))
            return true;
        const std::string_view field = takeIdentifier(text);
        if (field.empty())
            return false;
        if (field.starts_with("D."))
            m_parts.add(field, say("a member with no name, such as a base class or an anonymous union"));
        if (field.starts_with("_vptr."))
            m_parts.add(field, say("the hidden pointer to the table of the object's virtual functions"));
        operand.words = say("field %1 of %2", Prose::code(field), operand.words);
    }
}

} // namespace gimlet
