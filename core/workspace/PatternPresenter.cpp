#include "workspace/PatternPresenter.h"

#include "workspace/PatternListing.h"

namespace gimlet {

PatternPresenter::PatternPresenter(Navigator& navigator, QString cacheFolder)
    : ListingPresenter(navigator), m_cacheFolder(std::move(cacheFolder))
{
    connect(&navigator, &Navigator::focusChanged, this, &PatternPresenter::refreshIfChanged);
}

void PatternPresenter::forget()
{
    m_job.cancel();
    m_links.reset();
    m_found = {};
}

ListingPresenter::Content PatternPresenter::present()
{
    const LinksPtr& links = navigator().links();
    const std::optional<StatementAt> insn = links ? insnOfFocus(*links, navigator().selection().focus) : std::nullopt;
    if (!insn) {
        forget();
        return {nullptr, {}, tr("Select an insn or an instruction to see the pattern that it matches."), {}};
    }
    const bool isOtherInsn = std::exchange(m_insn, insn) != insn;
    if (std::exchange(m_links, links).lock() != links || isOtherInsn) {
        m_found = {nullptr, {}, tr("Reading the machine description…"), {}};
        m_job.start([journey = links->sharedJourney(), at = *insn, cache = m_cacheFolder](
                        const std::stop_token& stop) { return patternOf(*journey, at, cache, stop); },
                    [this](const Result<std::shared_ptr<const PatternListing>>& found) {
                        m_found = found ? Content{*found, (*found)->title()}
                                        : Content{nullptr, {}, found.failure().message.toHtmlEscaped()};
                        refresh();
                    });
    }
    return m_found;
}

} // namespace gimlet
