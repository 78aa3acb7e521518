#include "explain/InsnActions.h"

#include "explain/Glossary.h"
#include "explain/RtlLabels.h"
#include "ir/Text.h"

#include <span>

namespace gimlet {
namespace {

bool isMarker(const Rtx& rtx)
{
    return rtx.isMarker() && rtx.operands.size() == 1;
}

std::string_view unspecName(const Rtx& rtx)
{
    return rtx.isUnspec() ? rtx.operands[1].text : std::string_view();
}

/// The words for an `unspec` that stands for an action and not for a value; empty for any other.
Prose barrier(const Rtx& rtx)
{
    return say(unspecName(rtx).empty() ? "" : lookUp(Glossary::RtlOperations, unspecName(rtx))[0]);
}

bool stepsStackPointer(const Rtx& mem, std::string_view how)
{
    if (!mem.is("mem") || mem.operands.empty() || !mem.operands.front().is(how))
        return false;
    const std::vector<Rtx>& stepped = mem.operands.front().operands;
    return !stepped.empty() && stepped.front().is("reg") && nameOfRegister(stepped.front()) == "sp";
}

/// Whether each lane of the result depends only on the same lane of the operands.
bool worksInLanes(const Rtx& rtx)
{
    return isVectorMode(rtx.mode) && lookUp(Glossary::RtlOperations, rtx.text) && !rtx.text.starts_with("vec_");
}

constexpr std::string_view asmWords = "runs the text of an `asm` statement, which GCC does not look into";

} // namespace

Prose InsnActions::sentences()
{
    const Rtx& pattern = m_insn.pattern;
    Prose text;
    if (isMarker(pattern)) {
        text.addSentence(marker(pattern));
        return text;
    }
    const bool isParallel = pattern.is("parallel") && !pattern.operands.empty();
    if (isParallel)
        m_explanation.fullFormParts.add(
            "parallel", say("several effects of one insn. All inputs are read before any result is written"));
    std::vector<Prose> actions;
    std::vector<Prose> used;
    std::vector<Prose> asmOutputs;
    std::vector<const Rtx*> clobbered;
    for (const Rtx* each : isParallel ? elementsOf(pattern.operands.front()) : std::vector{&pattern}) {
        const Rtx& part = *each;
        if (isMarker(part) && part.is("clobber"))
            clobbered.push_back(&part.operands.front());
        else if (isMarker(part) && !part.operands.front().is("const_int"))
            used.push_back(m_values.value(part.operands.front()));
        else if (part.is("set") && part.operands.size() == 2 && part.operands[1].isAsm() && !part.operands[0].is("pc"))
            asmOutputs.push_back(m_values.value(part.operands[0]));
        // A tail call is paired with a return, and a call on AArch64 with the number of the callee's convention.
        else if (!isMarker(part) && unspecName(part) != "UNSPEC_CALLEE_ABI" &&
                 !(m_insn.head.starts_with("call_insn") && part.text.ends_with("return")))
            actions.push_back(action(part));
    }
    if (!asmOutputs.empty())
        actions.push_back(say("%1. It sets %2", say(asmWords), listOf(asmOutputs)));
    if (actions.size() > 1)
        text.addSentence(
            say("does %1 things at once, each with the values from before", Prose::number(actions.size())));
    for (const Prose& clause : actions)
        text.addSentence(clause);
    text.addSentence(m_values.sideEffects());
    if (!used.empty())
        text.addSentence(say("it also depends on %1", listOf(used)));
    text.addSentence(clobbers(clobbered));
    if (text.empty())
        text.addSentence(say("Gimlet has no words for %1", quoted(pattern)));
    return text;
}

Prose InsnActions::marker(const Rtx& pattern)
{
    return say(
        pattern.is("use")
            ? "tells GCC that the value of %1 is needed here, so that what sets it is not removed. It is no instruction"
            : "tells GCC not to rely on what %1 held before this point. It is no instruction",
        m_values.value(pattern.operands.front()));
}

Prose InsnActions::clobbers(const std::vector<const Rtx*>& clobbered)
{
    if (clobbered.empty())
        return {};
    std::vector<Prose> names;
    std::size_t scratches = 0;
    bool isBarrier = false;
    for (const Rtx* each : clobbered) {
        if (each->is("scratch"))
            ++scratches;
        else if (each->is("mem") && !each->operands.empty() && each->operands.front().is("scratch"))
            isBarrier = true;
        else
            names.push_back(m_values.value(*each));
    }
    if (scratches > 0)
        names.push_back(countOf(scratches, "scratch register"));
    m_explanation.fullFormParts.add(
        "clobber", say("the insn may leave anything there, so GCC keeps no value in it across the insn"));
    Prose text;
    text.addSentence(names.empty() ? Prose() : say("it may also overwrite %1", listOf(names)));
    text.addSentence(say(isBarrier ? "GCC moves no access to memory across it" : ""));
    return text;
}

Prose InsnActions::action(const Rtx& rtx)
{
    const std::vector<Rtx>& operands = rtx.operands;
    if (rtx.is("set") && operands.size() == 2) {
        m_explanation.fullFormParts.add("set", say("puts its second operand into its first"));
        return operands[0].is("pc") ? jump(operands[1]) : assignment(operands[0], operands[1]);
    }
    if (rtx.is("call"))
        return call(rtx, nullptr);
    if (rtx.is("return") || rtx.is("simple_return"))
        return jump(rtx);
    if (rtx.isAsm())
        return say(asmWords);
    if (rtx.is("const_int") && m_insn.recognition.ends_with("{nop}"))
        return say("does nothing: it is a no-op");
    if (rtx.is("trap_if") && operands.size() == 2 && !operands[0].is("const_int"))
        return say("stops the program with a trap if %1", m_values.test(operands[0]));
    if (rtx.is("trap_if") && operands.size() == 2 && contains(operands[0].printed, "const_int 1 "))
        return say("stops the program with a trap");
    if (rtx.is("prefetch") && !operands.empty())
        return say("asks for the memory at address %1 to be brought into the cache", m_values.value(operands[0]));
    if (rtx.is("cond_exec") && operands.size() == 2) {
        const Prose condition = m_values.test(operands[0]);
        return say("only if %1: %2", condition, action(operands[1]));
    }
    if (Prose known = barrier(rtx); !known.empty())
        return known;
    return say("performs %1", unspecName(rtx).empty() ? quoted(rtx) : m_values.value(rtx));
}

Prose InsnActions::assignment(const Rtx& target, const Rtx& source)
{
    if (source.is("call"))
        return call(source, &target);
    if (Prose known = barrier(source); target.is("mem") && target.mode == "BLK" && !known.empty())
        return known;
    const Rtx* part = target.is("strict_low_part") && !target.operands.empty() ? &target.operands.front() : nullptr;
    const Prose to =
        part ? say("the low %1 of %2 (the rest stays)", widthOf(part->mode),
                   m_values.value(part->is("subreg") && !part->operands.empty() ? part->operands.front() : *part))
             : m_values.value(target);
    // x86 wraps a comparison that must not trap on a NaN.
    if (unspecName(source) == "UNSPEC_NOTRAP" && source.operands.front().operands.size() == 1)
        return assignment(target, source.operands.front().operands.front());
    if (target.mode.starts_with("CC") && lookUp(Glossary::Comparisons, source.text))
        return say("records in %1 whether %2", to, m_values.test(source));
    if (source.is("compare") && source.operands.size() == 2) {
        const Prose first = m_values.operand(source.operands[0]);
        return say("compares %1 with %2, and records the outcome in %3", first, m_values.operand(source.operands[1]),
                   to);
    }
    const Prose from = m_values.value(source);
    if (stepsStackPointer(target, "pre_dec"))
        return say("pushes %1 onto the stack, into %2", from, to);
    if (stepsStackPointer(source, "post_inc"))
        return say("pops %1 off the stack, into %2", from, to);
    if (target.is("mem"))
        return say(source.is("reg") || source.is("subreg") || source.text.starts_with("const_") ? "stores %1 in %2"
                                                                                                : "sets %2 to %1",
                   from, to);
    if (source.is("mem"))
        return say("loads %2 from %1", from, to);
    if (source.is("reg"))
        return say("copies %1 into %2", from, to);
    return say(worksInLanes(source) ? "lane by lane, sets %2 to %1" : "sets %2 to %1", from, to);
}

Prose InsnActions::jump(const Rtx& destination)
{
    if (destination.is("return") || destination.is("simple_return"))
        return say("returns to the caller");
    m_explanation.parts.add("pc",
                            say("the program counter. To set it is to jump, and to set it to itself is to go on"));
    if (destination.is("pc"))
        return say("goes straight on");
    if (destination.is("label_ref") && !destination.operands.empty())
        return say("jumps to %1", m_values.label(destination));
    if (destination.is("if_then_else") && destination.operands.size() == 3) {
        const Prose condition = m_values.test(destination.operands[0]);
        const Prose first = jump(destination.operands[1]);
        return say("if %1, it %2. Otherwise it %3", condition, first, jump(destination.operands[2]));
    }
    if (destination.isAsm())
        return say("%1, and which may jump", say(asmWords));
    return say("jumps to the address given by %1", m_values.value(destination));
}

Prose InsnActions::call(const Rtx& call, const Rtx* result)
{
    if (call.operands.empty() || !call.operands.front().is("mem") || call.operands.front().operands.empty())
        return say("calls a function: %1", quoted(call));
    const Rtx& address = call.operands.front().operands.front();
    const Prose callee = address.is("symbol_ref") && !address.operands.empty()
                             ? m_values.symbol(address)
                             : say("the function whose address is given by %1", m_values.operand(address));
    std::vector<Prose> inputs;
    for (const Rtx& usage : m_insn.usage) {
        if (isMarker(usage) && usage.is("use"))
            inputs.push_back(m_values.value(usage.operands.front()));
    }
    if (!inputs.empty())
        m_explanation.fullFormParts.add("use", say("after a call: a register or memory that the callee may read"));
    const Prose given = inputs.empty() ? Prose() : say(", handing it %1", listOf(inputs));
    if (contains(m_insn.head, "/j"))
        return say("jumps to %1%2. This is a tail call: that function returns straight to this one's caller", callee,
                   given);
    if (!result)
        return say("calls %1%2", callee, given);
    std::vector<Prose> places;
    // A result in several registers is a list of each with its offset.
    for (const Rtx& piece : result->is("parallel") && !result->operands.empty()
                                ? std::span(result->operands.front().operands)
                                : std::span(result, 1))
        places.push_back(
            m_values.value(piece.is("expr_list") && !piece.operands.empty() ? piece.operands.front() : piece));
    return say("calls %1%2. The result comes back in %3", callee, given, listOf(places));
}

} // namespace gimlet
