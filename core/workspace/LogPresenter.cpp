#include "workspace/LogPresenter.h"

#include "workspace/TextListing.h"
#include "workspace/Wording.h"

namespace gimlet {

ListingPresenter::Content LogPresenter::present()
{
    const LinksPtr& links = navigator().links();
    const std::optional<StepId> step = navigator().step();
    if (m_links.lock() != links || m_step != step) {
        m_links = links;
        m_step = step;
        m_log.reset();
        m_job.cancel();
    }
    if (!step)
        return {};
    if (!m_log && !m_job.isRunning()) {
        m_job.start(
            [links, step](const std::stop_token&) {
                return std::make_shared<const TextListing>(readLog(links->journey().timeline()[*step].log));
            },
            [this](ListingPtr log) {
                m_log = std::move(log);
                refresh();
            });
    }
    if (!m_log)
        return {};
    const QString pass = toQString(links->journey().timeline()[*step].pass.toString());
    if (m_log->rowCount() == 0)
        return {nullptr, pass, tr("%1 wrote no log for this function.").arg(pass).toHtmlEscaped(), {}};
    return {m_log, pass, {}, {}};
}

} // namespace gimlet
