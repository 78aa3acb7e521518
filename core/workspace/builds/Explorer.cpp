#include "builds/Explorer.h"

#include "analysis/LocalLabels.h"
#include "builds/DumpImport.h"
#include "ir/Text.h"
#include "toolchain/Headers.h"

namespace gimlet {
namespace {

constexpr int linesOfSmallFile = 300;
constexpr int functionsOfSmallFile = 40;

QByteArray keyOf(const Toolchain& toolchain, const Build& build)
{
    // The size of the bytes tells apart texts that differ only in their line ends or byte-order mark.
    return describeCommand(toolchain, build.input) + QByteArray::number(build.input.bytes.size()) + ':' +
           QByteArray::number(qulonglong(build.source->fingerprint()));
}

QByteArray keyOf(const Compilation& compilation)
{
    return keyOf(*compilation.toolchain, compilation.build);
}

std::string readLog(const DumpPlace& log)
{
    return std::string(trimmed(textOf(log)));
}

} // namespace

/// One question: the runs that it takes, and what they have parsed so far.
class Explorer::Search {
public:
    Search(Explorer& explorer, const Build& build, const FunctionQuery& query, std::stop_token stop)
        : m_explorer(explorer), m_build(build), m_query(query), m_stop(std::move(stop)),
          m_sections(LocationMarks(build.source->lines().fileNames()))
    {
    }

    Exploration fast(const Toolchain& toolchain, Check check)
    {
        const QByteArray key = keyOf(toolchain, m_build);
        CompilationPtr known;
        for (const CompilationPtr& compilation : m_explorer.m_cache.compilations(key)) {
            if (isAnswer(*compilation))
                return finish(compilation);
            known = known ? known : compilation;
        }

        bool started = check == Check::Never;
        const auto startCheck = [&] {
            if (!std::exchange(started, true) && !m_explorer.m_cache.plainRun(key))
                m_explorer.startCheck(key, toolchain, m_build.input);
        };
        const CaptureRequest request{m_query.wanted(*m_build.source), true, true, &m_sections, startCheck};
        const CompilationPtr compilation = withWhatWasMeant(known ? known : run(request), request);
        return isAnswer(*compilation) ? finish(compilation) : thorough(m_query.wanted(*m_build.source));
    }

    /// With no shortcut.
    Exploration thorough(Wanted wanted)
    {
        m_explorer.cancelCheck();
        const CaptureRequest request{std::move(wanted), false, false, &m_sections, {}};
        return finish(withWhatWasMeant(run(request), request));
    }

    Exploration finish(const CompilationPtr& compilation)
    {
        Exploration result{compilation, {}, m_query.answer(*compilation)};
        if (result.candidates.size() == 1) {
            result.journey = m_explorer.m_cache.journey(*compilation, result.candidates.front());
            if (!result.journey)
                result.journey =
                    std::make_shared<const Journey>(compilation, result.candidates.front(), m_sections, m_stop);
        }
        // A journey that was stopped lacks steps.
        if (compilation->dependencies && !m_stop.stop_requested())
            m_explorer.m_cache.add(keyOf(*compilation), compilation, result.journey);
        return result;
    }

private:
    [[nodiscard]] CompilationPtr run(const CaptureRequest& request) const
    {
        return compile(m_build, request, m_explorer.m_cacheFolder, m_stop);
    }

    /// Runs GCC again if the request guessed wrongly which function the query means.
    [[nodiscard]] CompilationPtr withWhatWasMeant(const CompilationPtr& compilation, CaptureRequest request) const
    {
        const std::vector<FunctionId> meant = m_query.answer(*compilation);
        if (isAnswer(*compilation) || meant.size() != 1)
            return compilation;
        const Function& function = compilation->catalog[meant.front()];
        request.wanted = Wanted{{function.symbol}};
        request.usesPreparedHeaders &= !function.fromHeader;
        return run(request);
    }

    /// A failure, or a function that is not there, may be the fault of a shortcut.
    [[nodiscard]] bool isAnswer(const Compilation& compilation) const
    {
        if (m_stop.stop_requested() || compilation.outcome == Outcome::Failed)
            return true;
        const std::vector<FunctionId> meant = m_query.answer(compilation);
        if (compilation.outcome != Outcome::Compiled && !compilation.isChecked)
            return false;
        if (meant.size() != 1)
            return compilation.isChecked || meant.size() > 1;
        const Function& function = compilation.catalog[meant.front()];
        const bool lacksItsCode = function.record && function.record->skipped;
        return compilation.covers(meant.front()) && !lacksItsCode;
    }

    Explorer& m_explorer;
    const Build& m_build;
    const FunctionQuery& m_query;
    std::stop_token m_stop;
    SectionReader m_sections;
};

Exploration Explorer::explore(const Build& build, const FunctionQuery& query, Check check, const std::stop_token& stop)
{
    Search search(*this, build, query, stop);
    if (build.dumps)
        return search.finish(imported(build, stop));
    const Result<Toolchain> toolchain = build.findToolchain(m_cacheFolder, stop);
    Exploration result = toolchain ? search.fast(*toolchain, check) : search.thorough({});
    if (result.compilation->isChecked && !stop.stop_requested())
        cancelCheck();
    return result;
}

CompilationPtr Explorer::imported(const Build& build, const std::stop_token& stop)
{
    const std::scoped_lock lock(m_importMutex);
    CompilationPtr compilation = m_imported.lock();
    if (!compilation || compilation->build.source != build.source)
        compilation = importDumps(build, stop);
    m_imported = stop.stop_requested() ? nullptr : compilation;
    return compilation;
}

Exploration Explorer::check(const Exploration& fast, const FunctionQuery& query, const std::stop_token& stop)
{
    const Compilation& compilation = *fast.compilation;
    if (compilation.isChecked || !compilation.hasDumps())
        return fast;
    const QByteArray key = keyOf(compilation);
    CompilerRunPtr plain = m_cache.plainRun(key);
    if (!plain)
        plain = startCheck(key, *compilation.toolchain, compilation.build.input)->wait(stop);
    if (!plain || stop.stop_requested())
        return fast;
    if (plain->dependencies)
        m_cache.add(key, plain);

    Search search(*this, compilation.build, query, stop);

    const auto agrees = [&](const FunctionRecord& record) {
        return !record.captured || hasSameCode(*compilation.assembly, *plain->assembly, record.symbol);
    };
    if (plain->outcome == Outcome::Crashed ||
        (plain->outcome == Outcome::Compiled && !std::ranges::all_of(compilation.dumps->functions, agrees))) {
        m_cache.remove(compilation);
        return search.thorough(fast.journey ? Wanted{{fast.journey->function().symbol}} : Wanted());
    }
    const CompilationPtr checked = withPlainRun(compilation, *plain);
    if (plain->outcome != Outcome::Compiled)
        return {checked, {}, {}};
    if (fast.journey) {
        const FunctionId function = *checked->catalog.withSymbol(fast.journey->function().symbol);
        const auto journey = std::make_shared<const Journey>(*fast.journey, checked, function);
        if (checked->dependencies)
            m_cache.add(key, checked, journey);
        return {checked, journey, {function}};
    }
    return search.finish(checked);
}

std::shared_ptr<PlainCheck> Explorer::startCheck(const QByteArray& key, const Toolchain& toolchain,
                                                 const CompileInput& input)
{
    // Destroying the old one waits for its thread, which must not happen under the lock that the window's thread takes.
    std::shared_ptr<PlainCheck> old;
    const std::scoped_lock lock(m_checkMutex);
    const CompilerRunPtr finished = m_check ? m_check->result() : nullptr;
    const bool serves = m_check && !m_checkIsCancelled && m_check->key() == key &&
                        (!finished || !finished->dependencies || finished->isCurrent());
    if (!serves) {
        old = std::exchange(m_check, std::make_shared<PlainCheck>(key, toolchain, input));
        m_checkIsCancelled = false;
        if (old)
            old->cancel();
    }
    return m_check;
}

void Explorer::cancelCheck()
{
    const std::scoped_lock lock(m_checkMutex);
    m_checkIsCancelled = true;
    if (m_check)
        m_check->cancel();
}

std::string Explorer::logOf(const Journey& journey, StepId step, const std::stop_token& stop)
{
    const PassId& pass = journey.timeline()[step].pass;
    const Compilation& compilation = journey.compilation();
    if (pass.family != PassFamily::Ipa || compilation.hasUnitLogs)
        return readLog(journey.timeline()[step].log);

    const std::string& symbol = journey.function().symbol;
    const auto hasIt = [&](const CompilationPtr& other) {
        const std::optional<FunctionId> id = other->catalog.withSymbol(symbol);
        return other->hasUnitLogs && id && other->covers(*id);
    };
    const std::vector<CompilationPtr> known = m_cache.compilations(keyOf(compilation));
    const auto found = std::ranges::find_if(known, hasIt);
    Wanted wanted{{symbol}};
    wanted.unitLogs = true;
    const CompilationPtr withLogs =
        found != known.end()
            ? *found
            : compile(compilation.build, {wanted, compilation.outcome == Outcome::Compiled}, m_cacheFolder, stop);
    const FunctionQuery query{symbol, {}, {}};
    const JourneyPtr logged = Search(*this, compilation.build, query, stop).finish(withLogs).journey;
    const std::optional<StepId> same = logged ? logged->timeline().find(pass) : std::nullopt;
    return same ? readLog(logged->timeline()[*same].log) : withLogs->failure.toStdString();
}

void Explorer::prepareHeaders(const Compilation& compilation, const std::stop_token& stop)
{
    // Without the plugin they are not used: every function is dumped then, those of the headers too.
    if (compilation.outcome == Outcome::Compiled && compilation.usedPlugin && !compilation.usedPreparedHeaders)
        gimlet::prepareHeaders(*compilation.toolchain, compilation.build.input, m_cacheFolder, stop);
}

void Explorer::captureAllIfSmall(const Compilation& compilation, const std::stop_token& stop)
{
    if (compilation.outcome != Outcome::Compiled || !compilation.dependencies ||
        compilation.build.source->text().lineCount() > linesOfSmallFile)
        return;
    const auto coversFile = [](const Compilation& one) {
        for (const FunctionId id : one.catalog.functions().ids()) {
            if (!one.catalog[id].fromHeader && !one.covers(id))
                return false;
        }
        return true;
    };
    const std::vector<CompilationPtr> known = m_cache.compilations(keyOf(compilation));
    if (std::ranges::count(compilation.catalog.functions(), false, &Function::fromHeader) > functionsOfSmallFile ||
        std::ranges::any_of(known, [&](const CompilationPtr& one) { return coversFile(*one); }))
        return;
    CaptureRequest request;
    request.wanted.file = true;
    request.inBackground = true;
    if (const CompilationPtr all = compile(compilation.build, request, m_cacheFolder, stop);
        all->outcome == Outcome::Compiled && all->dependencies)
        m_cache.add(keyOf(compilation), all, {});
}

} // namespace gimlet
