#include "workspace/Journey.h"

#include "dumps/VisitReader.h"

namespace gimlet {

Journey::Journey(CompilationPtr compilation, FunctionId function, const std::stop_token& stop)
    : m_compilation(std::move(compilation)), m_function(function)
{
    if (const std::optional<FunctionRecord>& record = this->function().record)
        m_timeline = Timeline(readVisits(m_compilation->dumps, *record, stop), stop);
    m_origins = Origins(m_timeline);
    const Assembly& assembly = m_compilation->assembly;
    if (const AsmFunction* code = assembly.findFunction(this->function().symbol)) {
        m_assemblyLines = code->lines;
        if (const std::optional<StepId> last = m_timeline.lastRtl())
            m_printed = linkInstructions(assembly, *code, *m_timeline[*last].snapshot);
    }
}

std::optional<Link<StatementId>> Journey::insnOf(AsmLineId line) const
{
    const auto found = std::ranges::lower_bound(m_printed, line, {}, &PrintedLine::line);
    return found != m_printed.end() && found->line == line ? std::optional(found->insn) : std::nullopt;
}

Evidence Journey::evidenceFor(AsmLineId line) const
{
    const std::optional<Link<StatementId>> insn = insnOf(line);
    return insn ? weaker(m_origins.of(*m_timeline.lastRtl(), insn->target).evidence(), insn->evidence) : Evidence::None;
}

std::vector<Link<const Statement*>> Journey::locatedBy(StepId step, StatementId id) const
{
    const Snapshot& snapshot = *m_timeline[step].snapshot;
    std::vector<Link<const Statement*>> located;
    if (snapshot.form == Form::Rtl) {
        for (const Link<StatementId>& link : m_origins.of(step, id).statements) {
            const Statement& statement = (*m_timeline[*m_timeline.lastGimple()].snapshot)[link.target];
            if (statement.location)
                located.push_back({&statement, link.evidence});
        }
    }
    if (located.empty() && snapshot[id].location)
        located.push_back({&snapshot[id], snapshot.form == Form::Rtl ? m_origins.of(step, id).evidenceOfOwnLocation()
                                                                     : Evidence::Exact});
    return located;
}

} // namespace gimlet
