#include "presenters/PatternPresenter.h"

#include "listings/PatternListing.h"

namespace gimlet {
namespace {

/// An insn that was picked at another pass stands for what it is in the RTL that is shown now.
std::optional<StatementAt> selectedInsn(const Navigator& navigator)
{
    const Links& links = *navigator.links();
    const Timeline& timeline = links.journey().timeline();
    const Focus& focus = navigator.selection().focus;
    if (const auto* picked = std::get_if<StatementAt>(&focus); !picked || !timeline.isRtl(picked->step))
        return insnOfFocus(links, focus);
    const StepId shown = *timeline.stepShownIn(Form::Rtl, navigator.step());
    for (const Link<StatementId>& link : links.statements(focus, shown)) {
        if (!isGuess(link.evidence))
            return insnOfFocus(links, StatementAt{shown, link.target});
    }
    return std::nullopt;
}

} // namespace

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
    const std::optional<StatementAt> insn = links ? selectedInsn(navigator()) : std::nullopt;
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
