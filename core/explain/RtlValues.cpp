#include "explain/RtlValues.h"

#include "dumps/CompactRtl.h"
#include "explain/Glossary.h"
#include "explain/RtlLabels.h"
#include "explain/SymbolParts.h"
#include "ir/Symbol.h"
#include "ir/Text.h"

#include <bit>

namespace gimlet {
namespace {

bool isComparison(const Rtx& rtx)
{
    return rtx.kind == Rtx::Kind::Expression && rtx.operands.size() == 2 && lookUp(Glossary::Comparisons, rtx.text);
}

bool isZero(const Rtx& rtx)
{
    return rtx.is("const_int") && !rtx.operands.empty() && rtx.operands.front().text == "0";
}

} // namespace

std::vector<const Rtx*> elementsOf(const Rtx& rtx)
{
    constexpr int longestRun = 1024;
    std::vector<const Rtx*> elements;
    for (std::size_t index = 0; index < rtx.operands.size(); ++index) {
        const bool isRun =
            rtx.operands[index].text == "repeated" && !elements.empty() && index + 1 < rtx.operands.size();
        if (const std::optional<int> count = isRun ? numberAfter(rtx.operands[++index].text, "x") : std::nullopt)
            elements.insert(elements.end(), std::size_t(std::clamp(*count, 1, longestRun) - 1), elements.back());
        else
            elements.push_back(&rtx.operands[index]);
    }
    return elements;
}

Prose quoted(const Rtx& rtx)
{
    return Prose::notUnderstood(compactRtl(rtx).text);
}

Prose RtlValues::value(const Rtx& rtx)
{
    if (rtx.is("scratch"))
        return say("a scratch register");
    if (rtx.kind != Rtx::Kind::Expression || rtx.operands.empty())
        return quoted(rtx);
    if (rtx.is("reg"))
        return registerName(rtx);
    if (rtx.isNumber())
        return Prose::code(rtx.operands.front().text);
    if (rtx.is("mem"))
        return memory(rtx);
    if (rtx.is("symbol_ref"))
        return m_addressDepth > 0 ? symbol(rtx) : say("the address of %1", symbol(rtx));
    if (rtx.is("label_ref"))
        return say("the address of %1", label(rtx));
    if (rtx.is("const"))
        return value(rtx.operands.front());
    if (rtx.is("subreg") && rtx.operands.size() == 2)
        return partOf(rtx);
    if (rtx.is("const_vector"))
        return vectorOf(operandsOf(rtx.operands.front()));
    if (rtx.is("vec_merge") && rtx.operands.size() == 3)
        return merged(rtx);
    if (rtx.is("vec_select") && rtx.operands.size() == 2)
        return lanesOf(rtx);
    if (rtx.is("if_then_else") && rtx.operands.size() == 3) {
        const Prose condition = test(rtx.operands[0]);
        const Prose first = operand(rtx.operands[1]);
        return say("%1 if %2, and otherwise %3", first, condition, operand(rtx.operands[2]));
    }
    if (isComparison(rtx))
        return say(isVectorMode(rtx.mode) ? "a mask of the lanes in which %1" : "the truth value of whether %1",
                   test(rtx));
    return operation(rtx);
}

Prose RtlValues::operand(const Rtx& rtx)
{
    const bool isSimple = rtx.is("reg") || rtx.isNumber() || rtx.is("symbol_ref") || rtx.is("scratch");
    return say(isSimple ? "%1" : "(%1)", value(rtx));
}

Prose RtlValues::operation(const Rtx& rtx)
{
    const bool isUnspec = rtx.isUnspec();
    const std::string& code = isUnspec ? rtx.operands[1].text : rtx.text;
    const std::vector<Rtx>& inputs = isUnspec ? rtx.operands[0].operands : rtx.operands;
    // A name that targets use in different ways is known only with its operands.
    const GlossaryRow& exact = lookUp(Glossary::RtlOperations, isUnspec ? compactRtl(rtx).text : code);
    const GlossaryRow& row = exact ? exact : lookUp(Glossary::RtlOperations, code);
    if (rtx.is("compare") && inputs.size() == 2) {
        const Prose first = operand(inputs[0]);
        return say("the outcome of comparing %1 with %2", first, operand(inputs[1]));
    }
    if (!row && !isUnspec)
        return quoted(rtx);
    std::vector<Prose> operands = operandsOf(isUnspec ? rtx.operands[0] : rtx);
    if (!row) {
        m_explanation.parts.add(code,
                                say("an `unspec`: an operation that RTL has no code for. Only the target's machine "
                                    "description knows what it does"));
        return say("the target's own operation %1 on %2", Prose::notUnderstood(code), listOf(operands));
    }
    if (!row[1].empty())
        m_explanation.parts.add(row[1], say(row[2]));
    if (rtx.is("plus") && inputs.size() == 2 && inputs[1].isNegativeInteger())
        return say("%1 minus %2", operands[0], Prose::code(compactRtl(inputs[1]).text.substr(1)));
    if (operands.size() == 1 && !isUnspec)
        operands.insert(operands.end(), {widthOf(rtx.mode), widthOf(inputs.front().mode)});
    return Prose::placesIn(row[0]) <= operands.size() ? Prose::fill(row[0], operands) : quoted(rtx);
}

Prose RtlValues::test(const Rtx& rtx)
{
    if (!isComparison(rtx))
        return say("%1 is not zero", operand(rtx));
    const GlossaryRow& row = lookUp(Glossary::Comparisons, rtx.text);
    const Rtx& left = rtx.operands[0];
    const Prose first = operand(left);
    if (!left.mode.starts_with("CC"))
        return say(row[0], first, operand(rtx.operands[1]));
    if (!isZero(rtx.operands[1]))
        return say("%1 holds", quoted(rtx));
    m_explanation.parts.add("0", say("beside the flags, this is no number to compare with. The test asks how the "
                                     "comparison that set them came out"));
    if (const GlossaryRow& flag = lookUp(Glossary::RtlModes, left.mode + ' ' + rtx.text))
        return say(flag[1], first);
    if (!lookUp(Glossary::RtlModes, left.mode))
        return say("%1 holds", quoted(rtx));
    return say("the comparison recorded in %1 came out as “%2”", first, say(row[1]));
}

Prose RtlValues::registerName(const Rtx& reg)
{
    labelRegister(reg, m_explanation);
    return Prose::code(nameOfRegister(reg));
}

Prose RtlValues::label(const Rtx& reference)
{
    const std::string name = compactRtl(reference).text;
    m_explanation.parts.add(name,
                            say("a label, named here by its UID. The assembly numbers its labels in its own way"));
    const std::string line = name + ':';
    const auto found = std::ranges::find_if(m_snapshot.lines, [&](const Line& each) {
        return each.statement->kind == StatementKind::Label && each.statement->text == line;
    });
    if (found == m_snapshot.lines.end() || !found->block || name == "L#")
        return Prose::code(name);
    return say("%1 (block %2)", Prose::code(name), Prose::number(std::size_t(found->block->value)));
}

Prose RtlValues::symbol(const Rtx& reference)
{
    const std::string name = compactRtl(reference).text;
    if (name.starts_with(".LC"))
        m_explanation.parts.add(
            name, say("constant data that GCC has laid out, such as a string or a floating-point number"));
    else if (name.starts_with(".LANCHOR"))
        m_explanation.parts.add(name,
                                say("an anchor: one address from which several variables are reached by offsets"));
    else if (const std::string readable = demangled(name); readable != name)
        m_explanation.parts.add(name, say("the linker's name for %1", Prose::code(shortSignature(readable))));
    else
        m_explanation.parts.add(name, say(lookUp(Glossary::GimpleFunctions, name)[1]));
    labelSuffixes(name, m_explanation.parts);
    return Prose::code(name);
}

Prose RtlValues::memory(const Rtx& mem)
{
    labelMemory(mem, m_explanation);
    if (mem.operands.front().is("scratch"))
        return say("any memory");
    ++m_addressDepth;
    Prose place = address(mem.operands.front(), mem);
    --m_addressDepth;
    if (const std::optional<int> space = attributeOf(mem, "AS"))
        place += say(" in address space %1", Prose::number(std::size_t(*space)));
    const std::optional<std::size_t> size = sizeOfMode(mem.mode);
    return say("the %1%2 at %3", say(mem.hasFlag('v') ? "volatile " : ""),
               !size        ? say("memory")
               : *size == 1 ? say("byte")
                            : countOf(*size, "byte"),
               place);
}

Prose RtlValues::address(const Rtx& rtx, const Rtx& mem)
{
    const bool stepsFirst = rtx.text.starts_with("pre_");
    if ((!stepsFirst && !rtx.text.starts_with("post_")) || rtx.operands.empty())
        return say(rtx.is("reg") ? "the address in %1" : "address %1", value(rtx));

    const Prose base = value(rtx.operands.front());
    const std::optional<std::size_t> size = sizeOfMode(mem.mode);
    // A push may move the stack pointer further than the size of what it stores.
    const Prose amount =
        size && (*size >= 8 || base.toString() != "`sp`") ? say(" by %1", Prose::number(*size)) : Prose();
    const Prose step = rtx.operands.size() == 2 ? say("becomes %1", value(rtx.operands[1]))
                                                : say(rtx.text.ends_with("dec") ? "goes down%1" : "goes up%1", amount);
    m_sideEffects.addSentence(say(stepsFirst ? "before the access, %1 %2" : "after the access, %1 %2", base, step));
    m_explanation.parts.add(rtx.text, say("an address that also changes its register, as a push or a pop does"));
    return say("the address in %1", base);
}

Prose RtlValues::partOf(const Rtx& subreg)
{
    const Prose whole = operand(subreg.operands[0]);
    m_explanation.parts.add("subreg",
                            say("a register seen in another mode. The number is an offset in bytes, counted as "
                                "in memory, so on a little-endian target 0 is the low end"));
    labelMode(subreg.mode, m_explanation);
    std::string_view digits = subreg.operands[1].text;
    const std::optional<int> offset = takeNumber(digits);
    const std::optional<std::size_t> size = sizeOfMode(subreg.mode);
    const std::optional<std::size_t> wholeSize = sizeOfMode(subreg.operands[0].mode);
    if (!offset || !size || !wholeSize)
        return say("the part of %1 that has mode %2 and starts at byte %3", whole, Prose::code(subreg.mode),
                   Prose::code(subreg.operands[1].text));
    if (*size == *wholeSize)
        return say("%1 seen in mode %2", whole, Prose::code(subreg.mode));
    if (*size > *wholeSize)
        return say("%1 seen as %2, whatever the added ones hold", whole, countOf(*size, "byte"));
    const auto first = std::size_t(*offset);
    return say(*size == 1 ? "byte %1 of %3" : "bytes %1 to %2 of %3", Prose::number(first),
               Prose::number(first + *size - 1), whole);
}

Prose RtlValues::lanesOf(const Rtx& selection)
{
    const Rtx& numbers = selection.operands[1];
    if (!numbers.is("parallel") || numbers.operands.empty())
        return quoted(selection);
    const Prose vector = operand(selection.operands[0]);
    const std::vector<Prose> lanes = operandsOf(numbers.operands.front());
    return say(lanes.size() == 1 ? "lane %1 of %2" : "lanes %1 of %2", listOf(lanes), vector);
}

/// The third operand has a bit for each lane that comes from the first.
Prose RtlValues::merged(const Rtx& merge)
{
    const std::vector<Prose> operands = operandsOf(merge);
    std::string_view digits =
        merge.operands[2].is("const_int") ? merge.operands[2].operands.front().text : std::string_view();
    const int mask = takeNumber(digits).value_or(0);
    if (mask <= 0 || !std::has_single_bit(unsigned(mask)))
        return Prose::fill("the lanes of %1 whose bits are set in %3 and the other lanes of %2", operands);
    const bool isOneValue = merge.operands[0].is("vec_duplicate") && merge.operands[0].operands.size() == 1 &&
                            !isVectorMode(merge.operands[0].operands.front().mode);
    return say(isOneValue ? "%2 with %1 in lane %3" : "%2 with lane %3 taken from %1",
               isOneValue ? operand(merge.operands[0].operands.front()) : operands[0], operands[1],
               Prose::number(std::size_t(std::countr_zero(unsigned(mask)))));
}

std::vector<Prose> RtlValues::operandsOf(const Rtx& rtx)
{
    std::vector<Prose> list;
    for (const Rtx* element : elementsOf(rtx))
        list.push_back(operand(*element));
    return list;
}

} // namespace gimlet
