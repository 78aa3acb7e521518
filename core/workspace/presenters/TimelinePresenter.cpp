#include "presenters/TimelinePresenter.h"

#include "links/Wording.h"
#include "listings/StageReport.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// Unlike a comparison of what they point to, this tells one that has gone from none.
template <class Target>
bool isSame(const std::weak_ptr<Target>& first, const std::weak_ptr<Target>& second)
{
    return !first.owner_before(second) && !second.owner_before(first);
}

using Columns = Table<ColumnId, TimelinePresenter::Column>;

Columns columnsOf(const Comparison& comparison)
{
    const auto stepOf = [](const Journey& journey, std::optional<StepId> id) {
        return id ? &journey.timeline()[*id] : nullptr;
    };
    Columns columns;
    for (const AlignedPass& pass : comparison.passes())
        columns.add({stepOf(comparison.present(), pass.first), stepOf(comparison.other(), pass.second), pass.differs});
    return columns;
}

Columns columnsOf(const LinksPtr& links)
{
    Columns columns;
    if (!links)
        return columns;
    for (const Step& step : links->journey().timeline().steps())
        columns.add({&step});
    return columns;
}

} // namespace

QString describe(Landmark landmark)
{
    return std::visit([](auto step) { return describe(step); }, landmark);
}

QString shortName(Landmark landmark)
{
    if (const Stage* stage = std::get_if<Stage>(&landmark))
        return std::array{u"cpp"_s, u"cc1"_s, u"as"_s, u"ld"_s}.at(std::size_t(*stage));
    return shortName(std::get<FrontEndStep>(landmark));
}

TimelinePresenter::TimelinePresenter(Navigator& navigator, Baseline& baseline, Comparer& comparer)
    : m_navigator(navigator), m_baseline(baseline), m_comparer(comparer)
{
    connect(&navigator, &Navigator::contentChanged, this, &TimelinePresenter::follow);
    connect(&baseline, &Baseline::changed, this, &TimelinePresenter::follow);
}

void TimelinePresenter::follow()
{
    const LinksPtr& links = m_navigator.links();
    const ComparisonPtr& comparison = m_comparer.comparison();
    const auto timeline = links ? links->journey().identity() : std::weak_ptr<const Timeline>();
    if (isSame(m_timeline, timeline) && isSame<const Comparison>(m_comparison, comparison) &&
        m_hadSecondLane == hasSecondLane()) {
        Q_EMIT cursorMoved();
        return;
    }
    m_timeline = timeline;
    m_comparison = comparison;
    m_hadSecondLane = hasSecondLane();
    m_columns = comparison ? columnsOf(*comparison) : columnsOf(links);
    Q_EMIT columnsChanged();
}

std::vector<Landmark> TimelinePresenter::landmarksBefore() const
{
    const Language language = m_navigator.builder().shownLanguage();
    std::vector<Landmark> landmarks;
    if (!hasOwnFrontEnd(language))
        landmarks.emplace_back(Stage::Preprocess);
    std::ranges::copy(frontEndStepsOf(language), std::back_inserter(landmarks));
    return landmarks;
}

ColumnId TimelinePresenter::columnOf(StepId step) const
{
    return m_comparer.comparison() ? m_comparer.comparison()->columnOf(step) : ColumnId(step.value);
}

ColumnId TimelinePresenter::cursor() const
{
    return m_comparer.column().value_or(ColumnId(m_navigator.step()->value));
}

std::optional<ColumnId> TimelinePresenter::base() const
{
    const std::optional<StepId> step = m_baseline.chosenStep();
    return step ? std::optional(columnOf(*step)) : std::nullopt;
}

QString TimelinePresenter::tipAsHtml(ColumnId id) const
{
    const Column& column = m_columns[id];
    QStringList lines{u"<b>%1</b>"_s.arg(toQString(column.step().pass.toString()).toHtmlEscaped())};
    const auto describeLane = [](const Step* step) { return step ? describeChanges(*step) : tr("Did not run"); };
    if (m_comparer.comparison())
        lines << tr("This build: %1").arg(describeLane(column.own))
              << tr("The other: %1").arg(describeLane(column.other))
              << (column.differs ? tr("The two differ here.") : tr("The two are the same here."));
    else
        lines << describeLane(column.own) << tr("<small>Ctrl+click to show changes against this pass</small>");
    return u"<nobr>%1</nobr><p>%2</p>"_s.arg(lines.join("<br>"_L1), describePassAsHtml(column.step().pass));
}

void TimelinePresenter::goTo(ColumnId id, Navigator::Move move)
{
    if (m_comparer.comparison())
        m_comparer.goToColumn(id, move);
    else
        m_navigator.goToStep(StepId(id.value), move);
}

void TimelinePresenter::toggleBase(ColumnId id)
{
    const ComparisonPtr& comparison = m_comparer.comparison();
    const StepId step = comparison ? comparison->passes()[id].firstState : StepId(id.value);
    m_baseline.chooseStep(id == base() ? std::nullopt : std::optional(step));
}

} // namespace gimlet
