#include "session/Builder.h"

#include "links/Wording.h"
#include "toolchain/Headers.h"

#include <malloc.h>

namespace gimlet {

Builder::Builder(Document& document, const QString& cacheFolder) : m_document(document), m_explorer(cacheFolder)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Builder::start);
    connect(&document, &Document::edited, this, [this] {
        invalidate();
        m_pause.start(m_typingPause);
    });
    connect(&document, &Document::reloaded, this, &Builder::startSoon);
    connect(&m_compilerWatcher, &CompilerWatcher::rebuilt, this, &Builder::startSoon);
    connect(&m_headers, &QFileSystemWatcher::fileChanged, this, [this] {
        invalidate();
        m_pause.start(m_typingPause);
    });
    connect(&document, &Document::opened, this, [this] {
        m_query = {};
        accept({});
        startSoon();
    });
    connect(&document, &Document::stateChanged, this, [this, language = document.source()->language()]() mutable {
        if (std::exchange(language, m_document.source()->language()) != m_document.source()->language())
            Q_EMIT compilersChanged();
    });
    searchForCompilers();
}

void Builder::setSettings(const BuildSettings& settings)
{
    if (settings == m_settings)
        return;
    const bool compilerIsNew = std::exchange(m_settings, settings).compiler != settings.compiler;
    Q_EMIT settingsChanged();
    if (compilerIsNew)
        searchForCompilers();
    startSoon();
}

void Builder::setAddedCompilers(const QStringList& names)
{
    m_addedCompilers = names;
    searchForCompilers();
}

void Builder::searchForCompilers()
{
    const auto search = [others = m_addedCompilers + QStringList{m_settings.compiler},
                         cache = m_explorer.cacheFolder()](const std::stop_token& stop) {
        QList<CompilerChoice> found;
        for (const QString& name : knownCompilers(others)) {
            const Result<Toolchain> toolchain = findToolchain(name, cache, stop);
            if (!toolchain)
                continue;
            const QString title = toolchain->displayName();
            found.append(
                {name,
                 std::ranges::count(found, title, &CompilerChoice::title) == 0 ? title : tr("%1 (%2)").arg(title, name),
                 tr("GCC %1, on %2, for %3\n%4")
                     .arg(toolchain->version, toolchain->host, toolchain->target, toolchain->driver)});
        }
        return found;
    };
    m_compilerSearch.start(search, [this](QList<CompilerChoice> found) {
        m_compilers = std::move(found);
        Q_EMIT compilersChanged();
    });
}

QString Builder::compilerInUse() const
{
    return offersCompilers() ? m_settings.compiler : frontEndName(m_document.source()->language());
}

void Builder::chooseCompiler(const QString& name)
{
    if (offersCompilers())
        setSettings({name, m_settings.level, m_settings.moreFlags});
}

bool Builder::offersCompilers() const
{
    return !hasOwnFrontEnd(m_document.source()->language());
}

QList<CompilerChoice> Builder::compilers() const
{
    if (!offersCompilers())
        return {{compilerInUse(), compilerInUse(),
                 tr("Gimlet's own front end, on libgccjit. It compiles for this machine only.")}};
    QList<CompilerChoice> all = m_compilers;
    if (std::ranges::count(all, m_settings.compiler, &CompilerChoice::name) == 0)
        all.append({m_settings.compiler, m_settings.compiler, {}});
    return all;
}

void Builder::stopWork()
{
    m_job.cancel();
    m_checkJob.cancel();
    m_prefetchJob.cancel();
    m_explorer.cancelCheck();
}

void Builder::invalidate()
{
    stopWork();
    m_stale = true;
    setState(BuildState::Working);
}

/// The start waits for the event loop, so that a file, its flags and a function that are set together cost one run.
void Builder::startSoon()
{
    invalidate();
    m_pause.start(0);
}

void Builder::rebuild()
{
    m_forgetsResults = true;
    startSoon();
}

void Builder::cancel()
{
    if (!isBusy() && !isChecking())
        return;
    m_pause.stop();
    stopWork();
    m_query = {{}, m_links ? m_links->journey().function().symbol : std::string(), {}};
    if (m_stale)
        setState(BuildState::Broken, tr("The compile was cancelled."));
    else
        setState(BuildState::UpToDate,
                 isUnchecked() ? tr("The check against the plain compile was cancelled.") : QString());
}

void Builder::showFunction(const std::string& name)
{
    m_query.name = name;
    m_query.caret.reset();
    if (!m_pause.isActive())
        start();
}

void Builder::followCaret(int offset)
{
    m_query.name.clear();
    m_query.caret = offset;
    if (m_stale || !m_shown || m_state == BuildState::Crashed)
        return;
    const std::vector<FunctionId> answer = m_query.answer(*m_shown);
    if (answer.size() == 1 && m_shown->catalog[answer.front()].symbol != m_query.current)
        start();
}

Builder::Answer Builder::linked(Exploration exploration, const std::stop_token& stop)
{
    Answer result{std::move(exploration), {}, {}};
    if (result.exploration.journey && !stop.stop_requested())
        result.links = std::make_shared<const Links>(result.exploration.journey);
    result.outline =
        std::make_shared<const std::vector<OutlineEntry>>(outlineFunctions(*result.exploration.compilation));
    // The caret is followed on the window's thread, which must find the text parsed.
    if (!stop.stop_requested())
        std::ignore = result.exploration.compilation->build.source->tree();
    return result;
}

Builder::Answer Builder::answer(Explorer& explorer, const Build& build, FunctionQuery query,
                                const std::stop_token& stop)
{
    const Exploration first = explorer.explore(build, query, Check::Follows, stop);
    if (query.name.empty() || !first.compilation->hasDumps() || first.candidates.size() == 1)
        return linked(first, stop);
    const QString name = toQString(query.name);
    query.name = first.candidates.empty() ? std::string() : first.compilation->catalog[first.candidates.front()].symbol;
    Answer result = linked(explorer.explore(build, query, Check::Follows, stop), stop);
    result.complaint = first.candidates.empty() ? tr("There is no function %1.").arg(name)
                                                : tr("Several functions are called %1; this is the first.").arg(name);
    return result;
}

Result<Build> Builder::presentBuild()
{
    if (m_document.dumps())
        return *m_document.dumps();
    const Result<QStringList> flags = m_settings.flags();
    if (!flags)
        return flags.failure();
    m_document.setFlags(*flags);
    return Build{compilerInUse(), m_document.input(), m_document.source()};
}

void Builder::start()
{
    const Result<Build> build = presentBuild();
    if (!build) {
        setState(BuildState::Broken, build.failure().message);
        return;
    }
    m_checkJob.cancel();
    m_prefetchJob.cancel();
    setState(BuildState::Working);
    const auto work = [&explorer = m_explorer, build = *build, query = m_query,
                       forgets = std::exchange(m_forgetsResults, false)](const std::stop_token& stop) {
        if (forgets)
            explorer.forgetResults();
        // What the last result freed is in the heap of whichever thread made it, where this one would not find it.
        ::malloc_trim(0);
        return answer(explorer, build, query, stop);
    };
    m_job.start(work, [this, caret = m_query.caret](Answer answer) {
        followUp(answer.exploration);
        accept(std::move(answer));
        if (m_query.caret && m_query.caret != caret)
            followCaret(*m_query.caret);
    });
}

/// What the user is not waiting for: first the check, and then what will make the next answer faster.
void Builder::followUp(const Exploration& exploration)
{
    const CompilationPtr& compilation = exploration.compilation;
    if (compilation->outcome != Outcome::Compiled || !compilation->toolchain)
        return;
    if (!compilation->isChecked) {
        const FunctionQuery same{{}, exploration.journey ? exploration.journey->function().symbol : std::string(), {}};
        m_checkJob.start(
            [&explorer = m_explorer, exploration, same](const std::stop_token& stop) {
                return linked(explorer.check(exploration, same, stop), stop);
            },
            [this](Answer answer) {
                answer.complaint = m_problem;
                followUp(answer.exploration);
                accept(std::move(answer));
            });
        return;
    }
    const auto inBackground = [&](LatestJob& job, void (Explorer::*work)(const Compilation&, const std::stop_token&)) {
        job.start(
            [&explorer = m_explorer, compilation, work](const std::stop_token& stop) {
                (explorer.*work)(*compilation, stop);
                return true;
            },
            [](bool) {});
    };
    inBackground(m_prefetchJob, &Explorer::captureAllIfSmall);
    // An edit below the includes must not start their preparation again.
    const CompileInput& input = compilation->build.input;
    const QByteArray headers = describeCommand(*compilation->toolchain, input) +
                               leadingIncludes(compilation->build.source->text().bytes()).join();
    if (std::exchange(m_preparedFor, headers) != headers || !m_headerJob.isRunning())
        inBackground(m_headerJob, &Explorer::prepareHeaders);
}

void Builder::watchHeaders()
{
    const QStringList wanted =
        m_lastRun && m_lastRun->dependencies ? m_lastRun->dependencies->ownFiles() : QStringList();
    if (const QStringList watched = m_headers.files(); !watched.isEmpty())
        m_headers.removePaths(watched);
    if (!wanted.isEmpty())
        m_headers.addPaths(wanted);
}

void Builder::accept(Answer answer)
{
    auto old = std::tuple(m_shown, m_lastRun, m_links);
    m_lastRun = std::move(answer.exploration.compilation);
    if (m_lastRun && !m_lastRun->hasDumps()) {
        m_stale = true;
        setState(BuildState::Broken, m_lastRun->failure);
    } else {
        m_shown = m_lastRun;
        m_links = std::move(answer.links);
        m_outline = std::move(answer.outline);
        m_stale = false;
        m_query.name.clear();
        if (m_links)
            m_query.current = m_links->journey().function().symbol;
        const bool crashed = m_shown && m_shown->outcome == Outcome::Crashed;
        setState(crashed ? BuildState::Crashed : BuildState::UpToDate, crashed ? m_shown->failure : answer.complaint);
        Q_EMIT shownChanged();
    }
    watchHeaders();
    m_compilerWatcher.watch(m_lastRun ? m_lastRun->toolchain : std::nullopt);
    Q_EMIT runFinished();
    releaseInBackground(std::move(old));
}

void Builder::setState(BuildState state, const QString& problem)
{
    m_state = state;
    m_problem = problem;
    Q_EMIT stateChanged();
}

QString Builder::statusText() const
{
    switch (m_state) {
    case BuildState::Working:
        return tr("Compiling…");
    case BuildState::UpToDate:
        break;
    case BuildState::Broken:
        return m_shown ? tr("Stale: this is the last good result. %1").arg(m_problem) : m_problem;
    case BuildState::Crashed:
        return tr("%1 — The passes before the crash can be browsed.").arg(m_problem);
    }
    if (!m_problem.isEmpty())
        return m_problem;
    if (isChecking())
        return tr("Checking against the plain compile…");
    if (m_shown && m_shown->build.dumps)
        return m_shown->advice;
    return m_shown && !m_shown->advice.isEmpty() ? tr("Up to date. %1").arg(m_shown->advice) : tr("Up to date");
}

QString Builder::placeholder() const
{
    if (m_state != BuildState::UpToDate || !m_shown)
        return m_state == BuildState::Working ? statusText() : m_problem;
    return describeAbsenceOfFunctions(*m_shown);
}

} // namespace gimlet
