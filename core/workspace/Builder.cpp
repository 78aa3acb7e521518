#include "workspace/Builder.h"

#include "workspace/Wording.h"

namespace gimlet {
namespace {

constexpr int typingPauseMs = 300;

} // namespace

Builder::Builder(Document& document, const QString& cacheFolder) : m_document(document), m_explorer(cacheFolder)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Builder::start);
    connect(&document, &Document::edited, this, [this] {
        invalidate();
        m_pause.start(typingPauseMs);
    });
    connect(&document, &Document::reloaded, this, &Builder::rebuild);
    connect(&document, &Document::opened, this, [this] {
        m_query = {};
        accept({});
        rebuild();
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
    rebuild();
}

void Builder::searchForCompilers()
{
    const auto search = [chosen = m_settings.compiler, cache = m_explorer.cacheFolder()](const std::stop_token& stop) {
        QStringList names = installedCompilers();
        if (!names.contains(chosen))
            names.append(chosen);
        QList<std::pair<QString, QString>> found;
        for (const QString& name : names) {
            if (const Result<Toolchain> toolchain = findToolchain(name, cache, stop))
                found.emplace_back(name, toolchain->displayName());
        }
        return found;
    };
    m_compilerSearch.start(search, [this](QList<std::pair<QString, QString>> found) {
        m_compilers = std::move(found);
        Q_EMIT compilersChanged();
    });
}

QList<std::pair<QString, QString>> Builder::compilers() const
{
    QList<std::pair<QString, QString>> all = m_compilers;
    if (std::ranges::count(all, m_settings.compiler, &std::pair<QString, QString>::first) == 0)
        all.emplace_back(m_settings.compiler, m_settings.compiler);
    return all;
}

void Builder::invalidate()
{
    m_job.cancel();
    m_stale = true;
    setState(BuildState::Working);
}

/// The start waits for the event loop, so that a file, its flags and a function that are set together cost one run.
void Builder::rebuild()
{
    invalidate();
    m_pause.start(0);
}

void Builder::cancel()
{
    if (m_state != BuildState::Working)
        return;
    m_pause.stop();
    m_job.cancel();
    m_query = {{}, m_links ? m_links->journey().function().symbol : std::string(), {}};
    if (m_stale)
        setState(BuildState::Broken, tr("The compile was cancelled."));
    else
        setState(BuildState::UpToDate);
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

Builder::Answer Builder::answer(Explorer& explorer, const Build& build, FunctionQuery query,
                                const CompilationPtr& earlier, const std::stop_token& stop)
{
    Answer result{explorer.explore(build, query, earlier, stop), {}, {}};
    const Exploration first = result.exploration;
    if (!query.name.empty() && first.compilation->hasDumps() && first.candidates.size() != 1) {
        const QString name = toQString(query.name);
        result.complaint = first.candidates.empty()
                               ? tr("There is no function %1.").arg(name)
                               : tr("Several functions are called %1; this is the first.").arg(name);
        query.name =
            first.candidates.empty() ? std::string() : first.compilation->catalog[first.candidates.front()].symbol;
        result.exploration = explorer.explore(build, query, first.compilation, stop);
    }
    if (result.exploration.journey && !stop.stop_requested())
        result.links = std::make_shared<const Links>(result.exploration.journey);
    // The caret is followed on the window's thread, which must find the text parsed.
    std::ignore = build.source->tree();
    return result;
}

void Builder::start()
{
    const Result<QStringList> flags = m_settings.flags();
    if (!flags) {
        setState(BuildState::Broken, flags.failure().message);
        return;
    }
    m_document.setFlags(*flags);
    const Build build{m_settings.compiler, m_document.input(), m_document.source()};
    setState(BuildState::Working);
    m_job.start([&explorer = m_explorer, build, query = m_query, earlier = m_stale ? nullptr : m_shown](
                    const std::stop_token& stop) { return answer(explorer, build, query, earlier, stop); },
                [this, caret = m_query.caret](Answer answer) {
                    accept(std::move(answer));
                    if (m_query.caret && m_query.caret != caret)
                        followCaret(*m_query.caret);
                });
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
        m_stale = false;
        m_query.name.clear();
        if (m_links)
            m_query.current = m_links->journey().function().symbol;
        const bool crashed = m_shown && m_shown->outcome == Outcome::Crashed;
        setState(crashed ? BuildState::Crashed : BuildState::UpToDate, crashed ? m_shown->failure : answer.complaint);
        Q_EMIT shownChanged();
    }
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
    return m_shown && !m_shown->advice.isEmpty() ? tr("Up to date. %1").arg(m_shown->advice) : tr("Up to date");
}

QString Builder::placeholder() const
{
    if (m_state != BuildState::UpToDate || !m_shown)
        return m_state == BuildState::Working ? statusText() : m_problem;
    return describeAbsenceOfFunctions(*m_shown);
}

} // namespace gimlet
