#include "workspace/MachinePresenters.h"

#include "execution/Registers.h"
#include "ir/Symbol.h"
#include "workspace/Wording.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

class ValueListing : public Listing {
public:
    void add(Row row)
    {
        // Room for the sign of a change.
        widenGutter(std::size_t(row.gutter.size()) + 2);
        widenText(std::size_t(row.text.size()));
        m_rows.push_back(std::move(row));
    }

    /// `before` is the value at the halt before, if that is known.
    void addValue(const QString& name, const QString& value, const QString& reading,
                  const std::optional<QString>& before)
    {
        Row row{.text = (value + "  "_L1 + reading).trimmed(), .gutter = name};
        if (!reading.isEmpty())
            row.colours = {{{int(value.size()) + 2, int(reading.size())}, TokenKind::Comment}};
        if (before && *before != value) {
            row.change = RowChange::Modified;
            row.changedParts = {{0, int(value.size())}};
            row.tip = RegistersPresenter::tr("It was %1.").arg(*before);
        }
        add(std::move(row));
    }

    [[nodiscard]] int rowCount() const override { return int(m_rows.size()); }
    [[nodiscard]] Row row(int index) const override { return m_rows[std::size_t(index)]; }
    [[nodiscard]] RowMarks marks(const Focus& /*focus*/) const override { return {}; }
    [[nodiscard]] bool isChanged(int index) const override { return row(index).change != RowChange::None; }

private:
    std::vector<Row> m_rows;
};

QString hexOf(const StackSlot& slot)
{
    return u"0x%1"_s.arg(slot.value, 0, 16);
}

QString whileNotPaused()
{
    return RegistersPresenter::tr("The program is not paused.").toHtmlEscaped();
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
