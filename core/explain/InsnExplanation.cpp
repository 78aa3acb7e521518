#include "explain/InsnExplanation.h"

#include "dumps/InsnFields.h"
#include "explain/Glossary.h"
#include "explain/InsnActions.h"
#include "ir/Text.h"

namespace gimlet {
namespace {

void labelHead(std::string_view head, Parts& parts)
{
    std::string_view mode = head;
    const std::string_view flagged = takeUntil(mode, ':');
    const std::string_view kind = flagged.substr(0, flagged.find('/'));
    Prose meaning;
    meaning.addSentence(say(kind == "jump_insn"   ? "an insn that may jump"
                            : kind == "call_insn" ? "an insn that calls a function"
                                                  : "an insn that neither jumps nor calls"));
    if (contains(flagged, "/f"))
        meaning.addSentence(say("`/f`: it builds or takes down the stack frame, and the unwind tables describe it"));
    if (contains(flagged, "/j") && kind == "call_insn")
        meaning.addSentence(say("`/j`: a tail call"));
    if (mode == "TI")
        meaning.addSentence(say("`:TI` is no size here: the scheduler expects it to start a new clock cycle"));
    parts.add(head, meaning);
}

void labelNumbers(std::string_view numbers, Parts& parts)
{
    std::vector<Prose> each;
    for (std::string_view rest = numbers; !rest.empty();)
        each.push_back(Prose::code(takeUntil(rest, ' ')));
    if (each.size() < 3 || numbers.starts_with('#'))
        return;
    Prose meaning =
        Prose::fill("%1 is its UID, the number that it keeps from pass to pass. %2 and %3 are the UIDs before "
                    "and after it in the chain",
                    each);
    if (each.size() > 3)
        meaning += say(", and %1 is its block", each[3]);
    parts.add(numbers, meaning);
}

void labelRecognition(std::string_view recognition, Parts& parts)
{
    if (recognition == "-1")
        parts.add(recognition, say("GCC has not matched the insn with a pattern of the machine description"));
    else if (recognition.ends_with('}'))
        parts.add(recognition,
                  say("the number and name of the pattern in the machine description that the insn matches. "
                      "The pattern says which instructions to print"));
}

void labelNotes(const Snapshot& snapshot, const std::vector<Rtx>& notes, Parts& parts)
{
    std::map<std::string, Prose> meanings;
    for (const Rtx& note : notes) {
        const std::string_view meaning = lookUp(Glossary::RtlNotes, note.mode)[0];
        // What a note is about is no part of what the insn does.
        Explanation aside;
        meanings[note.mode].addSentence(meaning.empty()
                                            ? say("a note: something that a pass recorded about the insn")
                                            : say(meaning, RtlValues(snapshot, aside).value(note.operands.front())));
    }
    for (const auto& [kind, meaning] : meanings)
        parts.add(kind, meaning);
}

} // namespace

Explanation explainInsn(const Snapshot& snapshot, StatementId id, std::string_view printed)
{
    Explanation explanation;
    const std::optional<InsnFields> insn = readInsnFields(printed);
    if (!insn) {
        explanation.sentence.addSentence(say("Gimlet has no words for %1", Prose::notUnderstood(snapshot[id].text)));
        return explanation;
    }
    explanation.fullForm = trimmed(printed);
    labelHead(insn->head, explanation.fullFormParts);
    labelNumbers(insn->numbers, explanation.fullFormParts);
    explanation.sentence = InsnActions(snapshot, *insn, explanation).sentences();
    labelRecognition(insn->recognition, explanation.fullFormParts);
    labelNotes(snapshot, insn->notes, explanation.fullFormParts);
    return explanation;
}

} // namespace gimlet
