#include "presenters/RegistersPresenter.h"

#include "execution/Registers.h"
#include "links/Wording.h"
#include "listings/ValueListing.h"

using namespace Qt::StringLiterals;

namespace gimlet {

RegistersPresenter::RegistersPresenter(Navigator& navigator, Runner& runner)
    : ListingPresenter(navigator), m_runner(runner)
{
    connect(&runner, &Runner::momentChanged, this, &RegistersPresenter::refresh);
}

void RegistersPresenter::setShowsAll(bool showsAll)
{
    m_showsAll = showsAll;
    refresh();
}

ListingPresenter::Content RegistersPresenter::present()
{
    const std::shared_ptr<const Moment> now = m_runner.moment();
    if (!now)
        return {nullptr, {}, whileNotPaused(), {}};
    const std::shared_ptr<const Moment> earlier = m_runner.momentBefore();
    QHash<QString, std::optional<QString>> before;
    for (const Register& old : earlier ? earlier->registers : std::vector<Register>())
        before[old.name] = old.value;
    auto listing = std::make_shared<ValueListing>();
    QStringList changed;
    for (const Register& shown : now->registers) {
        const std::optional<QString> old = before.value(shown.name);
        if (!m_showsAll && !shown.isUsed && (shown.isCounter || old.value_or(shown.value) == shown.value))
            continue;
        listing->addValue(shown.name, shown.value, shown.reading, old);
        if (listing->isChanged(listing->rowCount() - 1) && !shown.isCounter)
            changed << shown.name;
    }
    return {listing, changed.isEmpty() ? QString() : tr("changed: %1").arg(changed.join(", "_L1)), {}, {}};
}

} // namespace gimlet
