#include "presenters/FrontEndPresenter.h"

#include "listings/OutlineListing.h"

namespace gimlet {

std::vector<FrontEndStep> FrontEndPresenter::steps() const
{
    return frontEndStepsOf(builder().shownLanguage());
}

std::optional<FrontEndStep> FrontEndPresenter::step() const
{
    const std::vector<FrontEndStep> all = steps();
    if (all.empty())
        return std::nullopt;
    return std::ranges::count(all, m_chosen) > 0 ? m_chosen : all.front();
}

void FrontEndPresenter::setStep(FrontEndStep step)
{
    if (std::exchange(m_chosen, step) != step)
        forget();
    refresh();
}

void FrontEndPresenter::forget()
{
    m_job.cancel();
    m_links.reset();
    releaseInBackground(std::exchange(m_listing, nullptr));
}

ListingPresenter::Content FrontEndPresenter::present()
{
    const LinksPtr& links = navigator().links();
    const std::optional<FrontEndStep> shown = step();
    if (!links || !shown) {
        forget();
        return {nullptr, {}, links ? tr("There is no syntax tree for this language.") : fateMessage(), {}};
    }
    if (m_links.lock() != links) {
        forget();
        m_links = links;
        m_job.start(
            [step = *shown, links](const std::stop_token&) -> ListingPtr {
                return std::make_shared<const OutlineListing>(outlineOf(step, links->journey()), links);
            },
            [this](ListingPtr listing) {
                m_listing = std::move(listing);
                refresh();
            });
    }
    const Language language = builder().shownLanguage();
    if (m_listing && m_listing->rowCount() == 0)
        return {nullptr,
                describeMaker(*shown, language),
                hasOwnFrontEnd(language) ? tr("There is nothing: the program is empty.")
                                         : tr("This function is not written out in this file."),
                {}};
    return {m_listing, describeMaker(*shown, language), {}, {}};
}

} // namespace gimlet
