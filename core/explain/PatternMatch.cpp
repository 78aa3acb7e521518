#include "explain/PatternMatch.h"

#include "dumps/CompactRtl.h"
#include "dumps/DumpFile.h"
#include "dumps/InsnFields.h"
#include "dumps/LogReader.h"
#include "dumps/PrintedInsns.h"
#include "explain/RtlValues.h"
#include "ir/Text.h"

#include <algorithm>
#include <set>

namespace gimlet {
namespace {

std::string operandAt(const Rtx& pattern, const std::vector<std::size_t>& path)
{
    const Rtx* place = &pattern;
    for (const std::size_t index : path) {
        const std::vector<const Rtx*> elements = elementsOf(*place);
        if (index >= elements.size())
            return {};
        place = elements[index];
    }
    // In a `label_ref`, GCC prints only the label's number.
    return place->kind == Rtx::Kind::Atom ? 'L' + place->text : compactRtl(*place).text;
}

class Matcher {
public:
    Matcher(const Timeline& timeline, StepId step, StatementId insn, const MachineDescription& description)
        : m_timeline(timeline), m_step(step), m_insn(insn), m_description(description)
    {
    }

    PatternMatch match()
    {
        using enum PatternMatch::Outcome;
        const Statement& statement = (*m_timeline[m_step].snapshot)[m_insn];
        if (!statement.insn || statement.insn->patternName.empty())
            return {};
        // The dump of the final insns has no codes, but the one before it has the same insns.
        for (StepId step = m_step; isRtl(step) && m_result.outcome == Unrecognized; step = step.previous()) {
            for (const StatementId id : surelyAt(step)) {
                if ((*m_timeline[step].snapshot)[id].insn->patternName == statement.insn->patternName)
                    bind(step, id);
            }
        }
        for (const StepId step : m_timeline.steps().ids()) {
            const std::string& name = m_timeline[step].pass.name;
            if (m_result.outcome == Matched && isRtl(step) && (name.starts_with("split") || name == "peephole2"))
                addRewrites(step);
        }
        return std::move(m_result);
    }

private:
    [[nodiscard]] bool isRtl(StepId step) const
    {
        return step.value >= 0 && m_timeline[step].snapshot->form == Form::Rtl;
    }

    [[nodiscard]] std::vector<StatementId> surelyAt(StepId step) const
    {
        std::vector<StatementId> ids;
        for (const Link<StatementId>& link : m_timeline.trace({{m_insn}}, m_step, step)) {
            if (!isGuess(link.evidence) && (*m_timeline[step].snapshot)[link.target].insn)
                ids.push_back(link.target);
        }
        return ids;
    }

    void bind(StepId step, StatementId id)
    {
        const PrintedInsns printed(m_timeline[step].printed);
        const std::optional<InsnFields> fields = readInsnFields(printed[id]);
        std::string_view recognition = fields ? fields->recognition : std::string_view();
        const std::optional<int> code = takeNumber(recognition);
        if (!code)
            return;
        std::optional<Definition> definition = m_description.insn(*code);
        if (!definition || definition->name != (*m_timeline[step].snapshot)[id].insn->patternName) {
            m_result.outcome = PatternMatch::Outcome::OtherDescription;
            return;
        }
        m_result = {PatternMatch::Outcome::Matched, std::move(*definition)};
        for (const PatternOperand& operand : m_result.definition.operands)
            m_result.operands.push_back(operandAt(fields->pattern, operand.path));
    }

    void addRewrites(StepId step)
    {
        const bool isPast = step <= m_step;
        const StepId seenAt = isPast ? step : step.previous();
        std::vector<InsnUid> uids;
        for (const StatementId id : surelyAt(seenAt))
            uids.push_back((*m_timeline[seenAt].snapshot)[id].insn->uid);
        const DumpPlace& log = m_timeline[step].log;
        std::set<std::string> rules;
        for (const Derivation& derivation : readRtlLog(textOf(log)).derivations) {
            const std::vector<InsnUid>& touched = isPast ? derivation.to : derivation.from;
            if (!derivation.rule.empty() && std::ranges::find_first_of(touched, uids) != touched.end() &&
                rules.insert(derivation.rule).second)
                addRewrite(step, derivation.rule);
        }
    }

    void addRewrite(StepId step, std::string_view rule)
    {
        std::vector<Definition> found = m_description.named(takeUntil(rule, ' '));
        if (found.size() == 1 && rule == '(' + found.front().place() + ')')
            m_result.rewrites.push_back({step, std::move(found.front())});
        else
            m_result.outcome = PatternMatch::Outcome::OtherDescription;
    }

    const Timeline& m_timeline;
    StepId m_step;
    StatementId m_insn;
    const MachineDescription& m_description;
    PatternMatch m_result;
};

} // namespace

PatternMatch matchPattern(const Timeline& timeline, StepId step, StatementId insn,
                          const MachineDescription& description)
{
    return Matcher(timeline, step, insn, description).match();
}

} // namespace gimlet
