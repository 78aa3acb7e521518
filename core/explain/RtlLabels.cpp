#include "explain/RtlLabels.h"

#include "dumps/RegisterAnnotation.h"
#include "explain/Glossary.h"
#include "ir/Text.h"

namespace gimlet {
namespace {

struct VectorMode {
    std::size_t lanes = 0;
    std::string_view element;
};

/// `V4SI`. The modes whose number of lanes is not fixed, such as `VNx4SI`, are not read.
std::optional<VectorMode> vectorMode(std::string_view mode)
{
    const std::optional<int> lanes = skip(mode, "V") ? takeNumber(mode) : std::nullopt;
    return lanes && lookUp(Glossary::RtlModes, mode) ? std::optional(VectorMode{std::size_t(*lanes), mode})
                                                     : std::nullopt;
}

/// AArch64 numbers `x0` as 0 and `v0` as 32.
Prose spellingsOf(std::string_view name, std::string_view number)
{
    std::string_view digits = name.substr(1);
    const std::string index(digits);
    if (name.starts_with('x') && index == number)
        return say(". The assembly calls its lower 4 bytes %1", Prose::code('w' + index));
    if (const std::optional<int> vector = takeNumber(digits);
        name.starts_with('v') && vector && std::to_string(*vector + 32) == number)
        return say(". By the width used, the assembly also calls it %1, %2 or %3", Prose::code('q' + index),
                   Prose::code('d' + index), Prose::code('s' + index));
    return {};
}

} // namespace

std::optional<std::size_t> sizeOfMode(std::string_view mode)
{
    const VectorMode vector = vectorMode(mode).value_or(VectorMode{1, mode});
    std::string_view digits = lookUp(Glossary::RtlModes, vector.element)[0];
    const std::optional<int> size = takeNumber(digits);
    return size ? std::optional(std::size_t(*size) * vector.lanes) : std::nullopt;
}

bool isVectorMode(std::string_view mode)
{
    return mode.starts_with('V');
}

Prose widthOf(std::string_view mode)
{
    const std::optional<VectorMode> vector = vectorMode(mode);
    const std::optional<std::size_t> size = sizeOfMode(vector ? vector->element : mode);
    if (!size)
        return mode.empty() ? say("its own width") : say("mode %1", Prose::code(mode));
    return say(vector ? "lanes of %1" : "%1", countOf(*size, "byte"));
}

void labelMode(std::string_view mode, Explanation& explanation)
{
    const std::optional<VectorMode> vector = vectorMode(mode);
    const Prose known = say(lookUp(Glossary::RtlModes, vector ? vector->element : mode)[1]);
    if (mode.empty())
        return;
    explanation.parts.add(':' + std::string(mode),
                          vector ? say("the mode: a vector of %1, each %2", countOf(vector->lanes, "lane"), known)
                          : known.empty() ? say("the mode, which says how large the value is and of what kind")
                                          : say("the mode: %1", known));
}

void labelRegister(const Rtx& reg, Explanation& explanation)
{
    const std::string name = nameOfRegister(reg);
    const std::string& number = reg.operands.front().text;
    const RegisterAnnotation annotation = readRegisterAnnotation(reg);
    const GlossaryRow& numbered = lookUp(Glossary::RtlRegisters, number + ' ' + name);
    const GlossaryRow& role = numbered ? numbered : lookUp(Glossary::RtlRegisters, name);
    const bool isPseudo = reg.operands.size() == 1;
    Prose meaning;
    meaning.addSentence(isPseudo
                            ? say("a pseudo register. GCC uses as many as it likes, until register allocation finds "
                                  "each a real register or a place on the stack")
                        : role ? say(role[0])
                               : say("a hard register: a real one%1", spellingsOf(name, number)));
    // Passes share a register's record among other values, so it tells where the register came from and no more.
    if (!annotation.variable.empty())
        meaning.addSentence(say("GCC ties it to %1", Prose::code(annotation.variable)));
    explanation.parts.add(name, meaning);
    labelMode(reg.mode, explanation);

    Parts& full = explanation.fullFormParts;
    if (!isPseudo)
        full.add(number + ' ' + name, say("the register's number in GCC, and its name"));
    if (annotation.original)
        full.add(reg.annotation(), say("it stands for what was the pseudo %1",
                                       Prose::code('r' + std::to_string(annotation.original->value))));
    if (reg.hasFlag('v'))
        full.add("reg/v", say("the register was made for a variable of the program"));
    if (reg.hasFlag('f'))
        full.add("reg/f", say("the register holds a pointer"));
    if (reg.hasFlag('i'))
        full.add("reg/i", say("the register holds the function's result"));
}

std::optional<int> attributeOf(const Rtx& mem, std::string_view letters)
{
    // They come last, after an operand of the source that could hold the same letters.
    std::string_view rest = mem.annotation();
    rest = rest.substr(0, rest.rfind(']'));
    for (const std::string_view field : {"AS", "A", "S"}) {
        std::string_view before = rest;
        const std::optional<int> number = takeLastNumber(before);
        if (!number || !before.ends_with(' ' + std::string(field)))
            continue;
        if (field == letters)
            return number;
        rest = before.substr(0, before.size() - field.size() - 1);
    }
    return std::nullopt;
}

void labelMemory(const Rtx& mem, Explanation& explanation)
{
    explanation.parts.add("[ ]", say("memory, at the address between the brackets"));
    Prose meaning;
    if (isSpillSlot(mem))
        meaning.addSentence(say("`%sfp` marks a stack slot that the register allocator made"));
    meaning.addSentence(say("the first number is the alias set, which groups memory by type; 0 may overlap any other"));
    if (const std::optional<int> size = attributeOf(mem, "S"))
        meaning.addSentence(say("`S` is the size: %1", countOf(std::size_t(*size), "byte")));
    if (const std::optional<int> alignment = attributeOf(mem, "A"))
        meaning.addSentence(say("`A` is the known alignment: %1", countOf(std::size_t(*alignment), "bit")));
    Parts& full = explanation.fullFormParts;
    if (!mem.annotation().empty())
        full.add(mem.annotation(), meaning);
    if (mem.hasFlag('c'))
        full.add("mem/c", say("the access cannot trap"));
    if (mem.hasFlag('u'))
        full.add("mem/u", say("the memory is read-only"));
    if (mem.hasFlag('f'))
        full.add("mem/f", say("the memory holds a pointer"));
    if (mem.hasFlag('v'))
        full.add("mem/v", say("the access is volatile"));
}

} // namespace gimlet
