#include "explain/StepExplainer.h"

#include "dumps/DumpFolder.h"
#include "explain/GimpleExplanation.h"
#include "explain/InsnExplanation.h"

namespace gimlet {

StepExplainer::StepExplainer(const Timeline& timeline, StepId step) : m_snapshot(*timeline[step].snapshot)
{
    if (m_snapshot.form != Form::Rtl) {
        const std::optional<StepId> ssa = timeline.find({PassFamily::Tree, "ssa"});
        m_scope.emplace(m_snapshot, ssa && *ssa <= step);
        return;
    }
    const bool hasTwins = timeline[step].pass.is(PassFamily::Rtl, finalInsnsFileName) && step > StepId(0) &&
                          timeline[step.previous()].snapshot->form == Form::Rtl;
    const Step& printer = timeline[hasTwins ? step.previous() : step];
    m_printed.emplace(printer.printed);
    for (const StatementId id : hasTwins ? printer.snapshot->code() : std::vector<StatementId>())
        m_twins[&(*printer.snapshot)[id]] = id;
}

Explanation StepExplainer::explain(StatementId id) const
{
    if (m_scope)
        return explainGimple(m_snapshot, *m_scope, id);
    if (m_twins.empty())
        return explainInsn(m_snapshot, id, (*m_printed)[id]);
    const auto twin = m_twins.find(&m_snapshot[id]);
    return explainInsn(m_snapshot, id, twin == m_twins.end() ? std::string_view() : (*m_printed)[twin->second]);
}

} // namespace gimlet
