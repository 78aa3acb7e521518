#include "session/RunSession.h"

#include "analysis/LocalLabels.h"
#include "execution/GdbMachine.h"
#include "execution/Simulator.h"
#include "process/Sentences.h"

namespace gimlet {
namespace {

RunAnswer endedBy(const ProcessResult& end, const QStringList& notices = {})
{
    return {{{Halt::Reason::Ended, 0, end}}, notices};
}

RunAnswer notStarted(const Failure& failure)
{
    return endedBy({.sentence = failure.message});
}

} // namespace

RunSession::RunSession(CompilationPtr compilation, RunSettings settings, RunConsole console, QString cacheFolder,
                       std::stop_token stop)
    : m_compilation(std::move(compilation)), m_settings(std::move(settings)), m_console(std::move(console)),
      m_cacheFolder(std::move(cacheFolder)), m_stop(std::move(stop))
{
}

std::optional<RunAnswer> RunSession::start(const RunRequest& request)
{
    const Result<ProgramPtr> program =
        Program::link(*m_compilation->toolchain, m_compilation->build.input, m_compilation->assembly, m_stop);
    if (!program)
        return notStarted(program.failure());
    m_program = *program;
    Result<std::unique_ptr<Machine>> machine = m_program->image()
                                                   ? startSimulator(*m_program->image(), m_settings, m_console, m_stop)
                                                   : startUnderGdb(*m_program, m_settings, m_console, m_stop);
    if (!machine) {
        const bool onlyRuns = request.kind == Stride::Kind::Run && request.breakpoints.isEmpty() && !m_program->image();
        return onlyRuns && !m_stop.stop_requested() ? runWithoutGdb(machine.failure()) : notStarted(machine.failure());
    }
    m_machine = std::move(*machine);
    m_stepper.emplace(*m_program, *m_machine);
    return std::nullopt;
}

RunAnswer RunSession::runWithoutGdb(const Failure& reason)
{
    Command command = m_program->command(m_settings.arguments);
    command.input = m_settings.input;
    const ProcessResult end = runToEnd(command, m_settings.terminal(), m_settings.limits, m_console, m_stop);
    return end.ending == Ending::NotStarted ? notStarted({end.sentence}) : endedBy(end, {reason.message});
}

void RunSession::fetchLinks(std::vector<std::string> functions)
{
    std::erase_if(functions, [this](const std::string& symbol) { return m_links.contains(symbol); });
    const auto covers = [](const Compilation& compilation, const std::string& symbol) {
        const std::optional<FunctionId> id = compilation.catalog.withSymbol(symbol);
        return id && compilation.covers(*id);
    };
    const CompilationPtr dumped =
        std::ranges::all_of(functions, [&](const std::string& symbol) { return covers(*m_compilation, symbol); })
            ? m_compilation
            : compile(m_compilation->build, {Wanted{functions}}, m_cacheFolder, m_stop);
    SectionReader sections(dumped->dumps->marks);
    for (const std::string& symbol : functions) {
        LinksPtr& links = m_links[symbol];
        if (!covers(*dumped, symbol) || !hasSameCode(*dumped->assembly, *m_compilation->assembly, symbol))
            continue;
        const auto journey =
            std::make_shared<const Journey>(dumped, *dumped->catalog.withSymbol(symbol), sections, m_stop);
        if (!m_stop.stop_requested())
            links = std::make_shared<const Links>(journey);
    }
}

std::set<InstructionAt> RunSession::resolve(const Breakpoints& breakpoints, QStringList& notices)
{
    std::set<InstructionAt> stops;
    for (const Breakpoints::InCode& breakpoint : breakpoints.inCode)
        stops.insert(breakpoint.stops.begin(), breakpoint.stops.end());
    for (const int line : breakpoints.lines) {
        const auto [known, isNew] = m_stopsOfLines.try_emplace(line);
        const std::vector<std::string> functions =
            isNew ? functionsWithLine(*m_compilation, line) : std::vector<std::string>();
        fetchLinks(functions);
        for (const std::string& function : functions) {
            if (const LinksPtr& links = m_links[function])
                std::ranges::copy(stopsOfLine(*links, line), std::back_inserter(known->second));
        }
        stops.insert(known->second.begin(), known->second.end());
        if (known->second.empty())
            notices << Sentences::tr("No instruction comes from line %1, so its breakpoint cannot stop the program.")
                           .arg(line);
    }
    return stops;
}

RunAnswer RunSession::perform(const RunRequest& request)
{
    if (const std::optional<RunAnswer> whole = m_stepper ? std::nullopt : start(request))
        return *whole;
    if (request.links)
        m_links.try_emplace(request.links->journey().function().symbol, request.links);
    RunAnswer answer;
    Stride stride{request.kind, {}, {}, resolve(request.breakpoints, answer.notices)};
    if (request.kind != Stride::Kind::Run && request.unit != StepUnit::Instruction) {
        for (const Function& function : m_compilation->catalog.functions()) {
            if (function.fromHeader)
                stride.skipped.insert(function.symbol);
        }
        if (const std::string function = m_stepper->function(); !function.empty()) {
            fetchLinks({function});
            if (const LinksPtr& links = m_links[function])
                stride.units = unitsOf(*links, request.unit);
        }
    }
    answer.arrival = m_stepper->go(stride);
    return answer;
}

} // namespace gimlet
