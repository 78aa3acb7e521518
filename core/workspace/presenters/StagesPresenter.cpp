#include "presenters/StagesPresenter.h"

#include "toolchain/Flags.h"

namespace gimlet {

void StagesPresenter::setStage(Stage stage)
{
    if (std::exchange(m_stage, stage) != stage)
        forget();
    refresh();
}

QString StagesPresenter::command() const
{
    return m_report ? joinFlags(m_report->command.words) : QString();
}

QString StagesPresenter::expansionOf(int line) const
{
    if (!m_report)
        return {};
    const auto found = std::ranges::find(m_report->lines, decltype(StageLine::origin)(line), &StageLine::origin);
    return found == m_report->lines.end() ? QString() : found->text.simplified();
}

void StagesPresenter::forget()
{
    m_job.cancel();
    m_compilation.reset();
    m_failure.clear();
    m_unfolded.clear();
    releaseInBackground(std::pair(std::exchange(m_report, nullptr), std::exchange(m_listing, nullptr)));
}

ListingPresenter::Content StagesPresenter::present()
{
    const CompilationPtr& compilation = builder().compilation();
    const LinksPtr& links = navigator().links();
    const std::string function = m_stage == Stage::Link ? navigator().selection().function : std::string();
    if (std::exchange(m_function, function) != function || m_compilation.lock() != compilation) {
        forget();
        m_compilation = compilation;
        if (compilation) {
            m_job.start([stage = m_stage, compilation, function](
                            const std::stop_token& stop) { return reportOn(stage, *compilation, function, stop); },
                        [this](Result<StageReport> report) {
                            m_failure = report ? QString() : report.failure().message;
                            m_report = report ? std::make_shared<const StageReport>(std::move(*report)) : nullptr;
                            refresh();
                        });
        }
    }
    if (!m_report)
        return {nullptr,
                {},
                (!compilation          ? builder().placeholder()
                 : m_failure.isEmpty() ? tr("Running the stage…")
                                       : m_failure)
                    .toHtmlEscaped(),
                {}};
    if (std::exchange(m_links, links).lock() != links || !m_listing)
        m_listing = std::make_shared<const StageListing>(m_report, compilation->build.source, links, m_unfolded);
    return {m_listing, {}, {}, {}};
}

bool StagesPresenter::follow(TextPlace place)
{
    const std::optional<std::size_t> fold = m_listing->foldAt(place.row);
    if (!fold)
        return false;
    if (m_unfolded.erase(*fold) == 0)
        m_unfolded.insert(*fold);
    m_listing.reset();
    refresh();
    Q_EMIT jumped(place.row);
    return true;
}

} // namespace gimlet
