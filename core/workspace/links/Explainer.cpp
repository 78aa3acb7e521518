#include "links/Explainer.h"

namespace gimlet {
namespace {

Prose withoutInsn(const AsmLine& line)
{
    switch (line.kind) {
    case AsmLineKind::Label:
    case AsmLineKind::TableLabel:
        return say("a label: a name for the address of what follows. It takes no room");
    case AsmLineKind::Data:
        return say("data, which the assembler lays out as it stands");
    case AsmLineKind::Directive:
        return say("a directive: it tells the assembler something, and is no instruction");
    case AsmLineKind::Comment:
        return say("a comment");
    case AsmLineKind::Instruction:
        break;
    }
    return say(line.inlineAsm ? "%1 is from the text of an `asm` statement, which GCC does not look into"
                              : "no insn of this function is known to have printed %1",
               Prose::notUnderstood(line.text));
}

} // namespace

Explainer::Explainer(const Journey& journey) : m_journey(journey)
{
    for (const PrintedLine& printed : journey.printedLines())
        m_instructionCounts[printed.insn.target] +=
            int(journey.compilation().assembly->lines[printed.line].kind == AsmLineKind::Instruction);
}

Explanation Explainer::explain(StatementAt at)
{
    return m_steps.try_emplace(at.step, m_journey.timeline(), at.step).first->second.explain(at.statement);
}

Explanation Explainer::explain(AsmLineId id)
{
    const Table<AsmLineId, AsmLine>& lines = m_journey.compilation().assembly->lines;
    const std::optional<Link<StatementId>> insn = m_journey.insnOf(id);
    Explanation explanation;
    if (!insn || isGuess(insn->evidence) || lines[id].kind != AsmLineKind::Instruction) {
        explanation.sentence.addSentence(withoutInsn(lines[id]));
        return explanation;
    }
    explanation = explain(StatementAt{*m_journey.timeline().lastRtl(), insn->target});
    const int count = m_instructionCounts[insn->target];
    if (count > 1)
        explanation.sentence = say("One of %1 instructions that together do this: %2",
                                   Prose::number(std::size_t(count)), explanation.sentence);
    return explanation;
}

} // namespace gimlet
