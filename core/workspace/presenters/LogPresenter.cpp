#include "presenters/LogPresenter.h"

#include "links/Wording.h"

namespace gimlet {

ListingPresenter::Content LogPresenter::present()
{
    const LinksPtr& links = navigator().links();
    const std::optional<StepId> step = navigator().step();
    const std::weak_ptr<const Timeline> timeline =
        links ? links->journey().identity() : std::weak_ptr<const Timeline>();
    if (m_timeline.lock() != timeline.lock() || m_step != step) {
        m_timeline = timeline;
        m_step = step;
        releaseInBackground(std::exchange(m_log, nullptr));
        m_job.cancel();
    }
    if (!step)
        return {};
    if (!m_log && !m_job.isRunning()) {
        m_job.start(
            [&explorer = m_explorer, links, step](const std::stop_token& stop) {
                return std::make_shared<const LogListing>(explorer.logOf(links->journey(), *step, stop),
                                                          links->journey().timeline(), *step);
            },
            [this](std::shared_ptr<const LogListing> log) {
                m_log = std::move(log);
                refresh();
            });
    }
    const PassId& id = links->journey().timeline()[*step].pass;
    const QString pass = toQString(id.toString());
    if (!m_log)
        return {nullptr,
                pass,
                id.family == PassFamily::Ipa ? tr("Asking GCC for the log of the whole file…") : QString(),
                {}};
    if (m_log->rowCount() == 0)
        return {nullptr, pass, tr("%1 wrote no log for this function.").arg(pass).toHtmlEscaped(), {}};
    return {m_log, pass, {}, {}};
}

bool LogPresenter::follow(TextPlace place)
{
    const std::optional<LogListing::Reference> reference = m_log->referenceAt(place);
    if (!reference)
        return false;
    if (reference->statement.step != m_step)
        m_baseline.setShown(true);
    navigator().select(reference->statement, Navigator::Move::Jump, reference->name);
    return true;
}

} // namespace gimlet
