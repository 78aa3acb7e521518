#include "presenters/SidePresenter.h"

#include "links/Wording.h"
#include "listings/AssemblyDiffListing.h"
#include "listings/IrListing.h"

namespace gimlet {

SidePresenter::SidePresenter(Navigator& navigator, Baseline& baseline, Comparer& comparer, Side side)
    : ListingPresenter(navigator), m_baseline(baseline), m_comparer(comparer), m_side(side)
{
    connect(&baseline, &Baseline::changed, this, &SidePresenter::refresh);
}

void SidePresenter::setShowsAssembly(bool shows)
{
    m_showsAssembly = shows;
    refresh();
}

ListingPresenter::Content SidePresenter::presentAssembly()
{
    const ComparisonPtr& comparison = m_comparer.comparison();
    m_changes.clear();
    m_caption = m_side == Side::Before ? tr("The other build") : tr("This build");
    const bool isListed = std::exchange(m_listed, comparison).lock() == comparison && listing();
    return {isListed ? listing() : std::make_shared<const AssemblyDiffListing>(navigator().links(), comparison, m_side),
            comparison->hasSameAssembly() ? tr("No change") : QString(),
            {},
            {}};
}

ListingPresenter::Content SidePresenter::present()
{
    const LinksPtr& links = navigator().links();
    const std::optional<StepId> step = navigator().step();
    if (showsAssembly() && m_comparer.comparison())
        return presentAssembly();
    const std::optional<Base> base = step ? m_baseline.baseOf(*step) : std::nullopt;
    const ChangesPtr changes = m_changes.get(links, step.value_or(StepId()), base);
    if (!changes) {
        const bool isFirst = step && !base && !m_comparer.isActive();
        return {nullptr, {}, isFirst ? tr("Nothing comes before the first pass.") : QString(), {}};
    }
    const bool isBefore = m_side == Side::Before;
    const Timeline& timeline = (isBefore && base->comparison ? base->comparison->other() : links->journey()).timeline();
    const QString pass = toQString(timeline[isBefore ? base->step : *step].pass.name);
    m_caption = (!base->comparison ? tr("After %1")
                 : isBefore        ? tr("The other build, after %1")
                                   : tr("This build, after %1"))
                    .arg(pass);
    const bool isListed = std::exchange(m_listed, changes).lock() == changes && listing();
    return {isListed
                ? listing()
                : std::make_shared<const IrListing>(links, *step, isBefore ? IrStyle::Before : IrStyle::After, changes),
            describeChanges(changes->diff.matching),
            {},
            {}};
}

} // namespace gimlet
