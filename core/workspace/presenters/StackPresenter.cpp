#include "presenters/StackPresenter.h"

#include "execution/Registers.h"
#include "ir/Symbol.h"
#include "links/Wording.h"
#include "listings/ValueListing.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

QString hexOf(const StackSlot& slot)
{
    return u"0x%1"_s.arg(slot.value, 0, 16);
}

void addCallers(ValueListing& listing, const QStringList& callers)
{
    if (!callers.isEmpty())
        listing.add({.text = StackPresenter::tr("Called from"), .style = RowStyle::Heading});
    for (const QString& symbol : callers)
        listing.add(
            {.text = symbol.isEmpty() ? StackPresenter::tr("a library") : shortName(demangled(symbol.toStdString()))});
}

} // namespace

StackPresenter::StackPresenter(Navigator& navigator, Runner& runner) : ListingPresenter(navigator), m_runner(runner)
{
    connect(&runner, &Runner::momentChanged, this, &StackPresenter::refresh);
}

ListingPresenter::Content StackPresenter::present()
{
    const std::shared_ptr<const Moment> now = m_runner.moment();
    if (!now)
        return {nullptr, {}, whileNotPaused(), {}};
    const std::shared_ptr<const Moment> earlier = m_runner.momentBefore();
    std::map<std::pair<Address, int>, std::optional<QString>> before;
    for (const StackSlot& old : earlier ? earlier->frame.words : std::vector<StackSlot>())
        before[{old.address, old.bytes}] = hexOf(old);

    auto listing = std::make_shared<ValueListing>();
    for (const StackSlot& slot : now->frame.words)
        listing->addValue(slot.name, hexOf(slot),
                          slot.isReturnAddress ? tr("return address") : readingOf(slot.value, slot.bytes),
                          before[{slot.address, slot.bytes}]);
    if (now->library || now->frame.words.empty() || !now->frame.isWhole)
        listing->add({.text = now->library            ? tr("The frame is a library's.")
                              : now->frame.bytes == 0 ? tr("Nothing is in the frame.")
                                                      : tr("The rest is not shown."),
                      .style = RowStyle::Faint});
    addCallers(*listing, now->callers);
    return {listing, now->library ? QString() : tr("%1 bytes").arg(now->frame.bytes), {}, {}};
}

} // namespace gimlet
