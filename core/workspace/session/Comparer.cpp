#include "session/Comparer.h"

#include "experiments/OptionalPasses.h"

namespace gimlet {

Comparer::Comparer(Navigator& navigator, const QString& cacheFolder) : m_navigator(navigator), m_explorer(cacheFolder)
{
    connect(&navigator, &Navigator::contentChanged, this, &Comparer::follow);
    connect(&navigator.builder(), &Builder::runFinished, this, &Comparer::noticeRebuild);
    connect(&navigator.builder(), &Builder::stateChanged, this, [this] {
        if (m_navigator.links() == m_navigator.builder().links())
            follow();
    });
}

Comparer::~Comparer()
{
    m_job.cancel();
    m_explorer.cancelCheck();
}

void Comparer::start(Variation variation, bool jumps)
{
    m_jumpsToDifference = jumps;
    m_variation = std::move(variation);
    m_links.reset();
    m_problem.clear();
    follow();
    Q_EMIT started();
    Q_EMIT changed();
}

void Comparer::keepPresentBuild()
{
    if (const CompilationPtr& shown = m_navigator.builder().compilation())
        start({.kept = shown->build}, false);
}

std::optional<PassId> Comparer::passToTryWithout() const
{
    const std::optional<StepId> step = m_navigator.step();
    const PassId* pass = step ? &m_navigator.links()->journey().timeline()[*step].pass : nullptr;
    return pass && isOptional(*pass) ? std::optional(*pass) : std::nullopt;
}

void Comparer::tryWithoutPass()
{
    if (std::optional<PassId> pass = passToTryWithout())
        start({.without = std::move(pass)});
}

void Comparer::stop()
{
    m_variation.reset();
    m_job.cancel();
    m_explorer.cancelCheck();
    releaseInBackground(std::exchange(m_comparison, nullptr));
    m_job.start(
        [&explorer = m_explorer](const std::stop_token&) {
            explorer.forgetResults();
            return true;
        },
        [](bool) {});
    Q_EMIT changed();
}

void Comparer::noticeRebuild()
{
    const CompilationPtr& now = m_navigator.builder().compilation();
    // A rebuild that crashes GCC is not what the next one is held against.
    if (now && now->outcome != Outcome::Compiled)
        return;
    CompilationPtr old =
        std::exchange(m_fromBuildFolder, now && now->toolchain && now->toolchain->isBuildFolder() ? now : nullptr);
    const bool isRebuilt = old && m_fromBuildFolder && old->toolchain->driver == now->toolchain->driver &&
                           old->toolchain->fingerprint != now->toolchain->fingerprint;
    // A comparison that the user asked for goes on.
    if (isRebuilt && (!m_variation || m_variation->beforeRebuild)) {
        start({.beforeRebuild = old});
        Q_EMIT compilerRebuilt();
    }
    releaseInBackground(std::move(old));
}

void Comparer::follow()
{
    const LinksPtr& links = m_navigator.links();
    if (m_column && (!m_comparison || m_comparison->passes()[*m_column].firstState != m_navigator.step()))
        m_column.reset();
    if (!m_variation || (links && links == m_links.lock()))
        return;
    m_job.cancel();
    m_column.reset();
    m_links.reset();
    releaseInBackground(std::exchange(m_comparison, nullptr));
    const bool isComing = m_navigator.builder().isBusy() || m_navigator.builder().isChecking();
    m_problem = links || isComing ? QString() : tr("There is no function to compare.");
    // The check would replace the function's assembly, and with it the comparison.
    if (links && !isComing) {
        m_links = links;
        m_job.start(
            [&explorer = m_explorer, journey = links->sharedJourney(), variation = *m_variation](
                const std::stop_token& stop) { return compare(explorer, journey, variation, Check::Follows, stop); },
            [this](const Result<ComparisonPtr>& result) { accept(result); });
    }
    Q_EMIT changed();
}

void Comparer::accept(const Result<ComparisonPtr>& result)
{
    m_comparison = result ? *result : nullptr;
    m_problem = result ? QString() : result.failure().message;
    Q_EMIT changed();
    if (std::exchange(m_jumpsToDifference, false))
        goToFirstDifference();
}

QString Comparer::statusText() const
{
    const CompilationPtr& shown = m_navigator.builder().compilation();
    if (!m_variation || !shown)
        return m_problem;
    return tr("Compared with %1. %2")
        .arg(m_variation->describe(shown->build), m_comparison ? m_comparison->summary()
                                                  : isBusy()   ? tr("Compiling…")
                                                               : m_problem);
}

std::optional<ColumnId> Comparer::column() const
{
    if (!m_comparison || !m_navigator.step())
        return std::nullopt;
    return m_column.value_or(m_comparison->columnOf(*m_navigator.step()));
}

void Comparer::goToColumn(ColumnId column, Navigator::Move move)
{
    const AlignedPass& pass = m_comparison->passes()[column];
    m_column = pass.first ? std::nullopt : std::optional(column);
    if (pass.firstState == m_navigator.step())
        Q_EMIT changed();
    else
        m_navigator.goToStep(pass.firstState, move);
}

void Comparer::goToFirstDifference()
{
    if (const std::optional<ColumnId> first = m_comparison ? m_comparison->firstDifference() : std::nullopt)
        goToColumn(*first, Navigator::Move::Jump);
}

} // namespace gimlet
