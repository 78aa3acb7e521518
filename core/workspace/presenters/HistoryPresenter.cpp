#include "presenters/HistoryPresenter.h"

#include <QScopedValueRollback>

namespace gimlet {

HistoryPresenter::HistoryPresenter(Navigator& navigator, Baseline& baseline, HeaderPresenter& header)
    : ListingPresenter(navigator), m_baseline(baseline), m_header(header)
{
    connect(&navigator, &Navigator::focusChanged, this, &HistoryPresenter::refreshIfChanged);
}

ListingPresenter::Content HistoryPresenter::present()
{
    const LinksPtr& links = navigator().links();
    const Focus& focus = navigator().selection().focus;
    const bool isOtherFunction = std::exchange(m_links, links).lock() != links || !links;
    if ((std::exchange(m_focus, focus) != focus && !m_isChoosing) || isOtherFunction) {
        m_job.cancel();
        // The old list stays for the moment that the new one takes, as long as its rows still mean something.
        if (isOtherFunction || focus == Focus())
            releaseInBackground(std::exchange(m_listing, nullptr));
        if (links && focus != Focus()) {
            m_job.start(
                [links, focus](const std::stop_token&) { return std::make_shared<const HistoryListing>(links, focus); },
                [this](std::shared_ptr<const HistoryListing> listing) {
                    releaseInBackground(std::exchange(m_listing, std::move(listing)));
                    refresh();
                });
        }
    }
    if (m_listing && m_listing->rowCount() > 0)
        return {m_listing, m_listing->subject(), {}, {}};
    const QString hint =
        m_listing ? tr("GCC made no statement of this.")
                  : tr("Select an expression, a statement or an instruction to see what each pass did to it.");
    return {nullptr, {}, links && !m_job.isRunning() ? hint : QString(), {}};
}

void HistoryPresenter::forget()
{
    m_job.cancel();
    m_links.reset();
    releaseInBackground(std::exchange(m_listing, nullptr));
}

void HistoryPresenter::select(TextPlace place, Navigator::Move move)
{
    const QScopedValueRollback choosing(m_isChoosing, true);
    const auto history = m_listing;
    const Focus focus = history->row(place.row).focus;
    if (const auto* event = std::get_if<Event>(&history->entryAt(place.row))) {
        navigator().goToStep(event->step, move);
        // What a pass removed can only be seen among its changes.
        if (subjectOf(*event).step != event->step)
            m_baseline.setShown(true);
    }
    if (const auto* frame = std::get_if<HistoryListing::Frame>(&history->entryAt(place.row)); frame && focus == Focus())
        m_header.open(frame->location);
    else
        navigator().select(focus, Navigator::Move::Step);
}

} // namespace gimlet
