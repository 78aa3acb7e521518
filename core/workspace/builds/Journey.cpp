#include "builds/Journey.h"

#include "builds/DumpImport.h"
#include "dumps/CallSiteReader.h"
#include "dumps/VisitReader.h"

namespace gimlet {

Journey::Journey(CompilationPtr compilation, FunctionId function, SectionReader& sections, const std::stop_token& stop)
    : m_compilation(std::move(compilation)), m_function(function)
{
    const std::optional<FunctionRecord>& record = this->function().record;
    std::vector<Visit> visits =
        record ? readVisits(*m_compilation->dumps, *record, sections, stop) : std::vector<Visit>();
    if (record && m_compilation->build.dumps)
        addDrawnEdges(visits, *m_compilation->dumps, record->uid, stop);
    const std::string calls = record && m_compilation->workFolder
                                  ? readWholeFile(m_compilation->workFolder->path().toStdString() + '/' +
                                                  std::string(callSitesFileName) + std::to_string(record->uid.value))
                                  : std::string();
    m_callSites = std::make_shared<const CallSites>(readCallSites(calls, visits));
    m_timeline = std::make_shared<const Timeline>(std::move(visits), stop);
    m_origins = std::make_shared<const Origins>(*m_timeline);
    linkAssembly();
}

Journey::Journey(const Journey& other, CompilationPtr compilation, FunctionId function)
    : m_compilation(std::move(compilation)), m_function(function), m_timeline(other.m_timeline),
      m_origins(other.m_origins), m_callSites(other.m_callSites)
{
    linkAssembly();
}

void Journey::linkAssembly()
{
    const Assembly& shown = *m_compilation->assembly;
    const Assembly& tagged = *m_compilation->taggedAssembly;
    const AsmFunction* code = shown.findFunction(function().symbol);
    const AsmFunction* taggedCode = tagged.findFunction(function().symbol);
    m_assemblyLines = code ? code->lines : IdRange<AsmLineId>();
    if (!code || !taggedCode || !timeline().lastRtl())
        return;
    m_printed = linkInstructions(tagged, *taggedCode, *timeline()[*timeline().lastRtl()].snapshot);
    if (&shown == &tagged)
        return;

    // The check has found the two to have the same program, line for line.
    std::unordered_map<AsmLineId, AsmLineId> twins;
    AsmLineId twin = code->lines.first;
    for (const AsmLineId id : taggedCode->lines) {
        while (code->lines.contains(twin) && !shown.lines[twin].isProgram())
            twin = twin.next();
        if (tagged.lines[id].isProgram())
            twins[id] = std::exchange(twin, twin.next());
    }
    std::erase_if(m_printed, [&](const PrintedLine& printed) { return !twins.contains(printed.line); });
    for (PrintedLine& printed : m_printed)
        printed.line = twins[printed.line];
}

std::optional<Link<StatementId>> Journey::insnOf(AsmLineId line) const
{
    const auto found = std::ranges::lower_bound(m_printed, line, {}, &PrintedLine::line);
    return found != m_printed.end() && found->line == line ? std::optional(found->insn) : std::nullopt;
}

Evidence Journey::evidenceFor(AsmLineId line) const
{
    const std::optional<Link<StatementId>> insn = insnOf(line);
    return insn ? weaker(origins().of(*timeline().lastRtl(), insn->target).evidence(), insn->evidence) : Evidence::None;
}

std::vector<Link<Located>> Journey::locatedBy(StepId step, StatementId id) const
{
    const Snapshot& snapshot = *timeline()[step].snapshot;
    std::vector<Link<Located>> located;
    if (snapshot.form == Form::Rtl) {
        for (const Link<StatementId>& link : origins().of(step, id).statements) {
            const Step& gimple = timeline()[*timeline().lastGimple()];
            const Statement& statement = (*gimple.snapshot)[link.target];
            if (statement.location)
                located.push_back({{&statement, gimple.callOf(link.target)}, link.evidence});
        }
    }
    if (located.empty() && snapshot[id].location)
        located.push_back(
            {{&snapshot[id], timeline()[step].callOf(id)},
             snapshot.form == Form::Rtl ? origins().of(step, id).evidenceOfOwnLocation() : Evidence::Exact});
    return located;
}

std::optional<Located> Journey::placeOf(StepId step, StatementId id) const
{
    const std::vector<Link<Located>> all = locatedBy(step, id);
    const auto agrees = [&](const Link<Located>& link) {
        return link.target.statement->location == (*timeline()[step].snapshot)[id].location;
    };
    const auto own = std::ranges::find_if(all, agrees);
    return all.empty() ? std::nullopt : std::optional((own == all.end() ? all.front() : *own).target);
}

std::vector<const CallSite*> Journey::chainOf(OptionalCall call) const
{
    std::vector<const CallSite*> chain;
    for (; call; call = chain.back()->outer)
        chain.push_back(&callSites().calls[*call]);
    return chain;
}

std::vector<Link<AsmLineId>> Journey::linesPrintedBy(const StatementLinks& insns) const
{
    std::vector<Link<AsmLineId>> lines;
    for (const PrintedLine& printed : m_printed) {
        const auto insn = std::ranges::lower_bound(insns, printed.insn.target, {}, &Link<StatementId>::target);
        if (insn != insns.end() && insn->target == printed.insn.target)
            lines.push_back({printed.line, weaker(insn->evidence, printed.insn.evidence)});
    }
    return lines;
}

} // namespace gimlet
