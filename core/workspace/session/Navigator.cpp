#include "session/Navigator.h"

#include "links/Wording.h"

namespace gimlet {
namespace {

constexpr std::size_t placesRemembered = 200;

std::optional<int> instructionNumber(const Assembly& assembly, const std::string& symbol, const Focus& focus)
{
    const auto* line = std::get_if<AsmLineId>(&focus);
    if (!line)
        return std::nullopt;
    const std::vector<AsmLineId> instructions = assembly.instructionsOf(symbol);
    const auto found = std::ranges::find(instructions, *line);
    return found == instructions.end() ? std::nullopt : std::optional(int(found - instructions.begin()));
}

} // namespace

Navigator::Navigator(Builder& builder) : m_builder(builder)
{
    connect(&builder, &Builder::shownChanged, this, &Navigator::adopt);
}

Navigator::Place Navigator::here() const
{
    if (!m_links)
        return {m_selection};
    const Journey& journey = m_links->journey();
    Place place{m_selection, journey.identity(), journey.source().fingerprint()};
    place.instruction = instructionNumber(*journey.compilation().assembly, m_selection.function, m_selection.focus);
    if (const std::vector<Link<TextRange>> ranges = m_links->source(m_selection.focus); !ranges.empty())
        place.asSource = ranges.front().target;
    return place;
}

Selection Navigator::arrivalAt(const Place& place) const
{
    if (!m_links)
        return {{}, place.selection.pass, {}, {}};
    const Journey& journey = m_links->journey();
    Selection result{journey.function().symbol, place.selection.pass, {}, {}};
    if (result.function != place.selection.function) {
        // What was selected in an inlined function is still there in its caller.
        const Catalog& catalog = journey.compilation().catalog;
        if (const std::optional<FunctionId> left = catalog.withSymbol(place.selection.function);
            left && place.text == journey.source().fingerprint() &&
            areOnlyInlined(catalog, {*left}, journey.functionId()))
            result.focus = place.asSource;
        return result;
    }
    const bool sameTimeline = place.timeline.lock() == journey.identity().lock();
    const std::vector<AsmLineId> instructions = journey.compilation().assembly->instructionsOf(result.function);
    if (place.instruction && (sameTimeline || place.isInPresentBuild) &&
        std::size_t(*place.instruction) < instructions.size())
        return {result.function, result.pass, instructions[std::size_t(*place.instruction)], {}};
    if (sameTimeline && std::holds_alternative<StatementAt>(place.selection.focus))
        return place.selection;
    if (place.text == journey.source().fingerprint())
        result.focus = place.asSource;
    return result;
}

void Navigator::adopt()
{
    const Place place = m_destination ? *std::exchange(m_destination, std::nullopt) : here();
    releaseInBackground(std::exchange(m_links, m_builder.links()));
    m_hovered = {};
    m_selection = arrivalAt(place);
    locateStep();
    Q_EMIT contentChanged();
}

void Navigator::locateStep()
{
    m_step.reset();
    if (!m_links || m_links->journey().timeline().steps().empty())
        return;
    const Timeline& timeline = m_links->journey().timeline();
    if (const std::string name = std::exchange(m_passToFind, {}); !name.empty()) {
        if (const Result<StepId> step = findPass(timeline, name))
            m_selection.pass = timeline[*step].pass;
        else
            Q_EMIT complained(step.failure().message);
    }
    m_step = timeline.find(m_selection.pass);
    if (!m_step && m_selection.pass.family == PassFamily::Rtl)
        m_step = timeline.lastRtl();
    if (!m_step)
        m_step = timeline.lastGimple().value_or(timeline.steps().endId().previous());
}

QString Navigator::focusText() const
{
    return m_links ? describeFocus(*m_links, m_hovered == Focus() ? m_selection.focus : m_hovered) : QString();
}

void Navigator::showFunction(const std::string& name)
{
    if (name == m_selection.function && m_builder.state() != BuildState::Working)
        return;
    rememberPlace();
    m_destination.reset();
    m_builder.showFunction(name);
}

void Navigator::goToInstruction(const std::string& function, AsmLineId line)
{
    const std::optional<int> number = instructionNumber(*m_builder.compilation()->assembly, function, line);
    showFunction(function);
    m_destination = Place{{function, m_selection.pass, {}, {}}, {}, 0, number, !m_builder.isStale(), {}};
}

void Navigator::goToStep(StepId step, Move move)
{
    if (!m_links || step == m_step)
        return;
    if (move == Move::Jump)
        rememberPlace();
    m_step = step;
    m_selection.pass = m_links->journey().timeline()[step].pass;
    m_hovered = {};
    Q_EMIT contentChanged();
}

void Navigator::goToPass(const std::string& name)
{
    m_passToFind = name;
    if (m_links && m_builder.state() != BuildState::Working) {
        locateStep();
        Q_EMIT contentChanged();
    }
}

void Navigator::stepBy(int direction, bool changedOnly)
{
    if (const auto next =
            m_step ? m_links->journey().timeline().neighbour(*m_step, direction, changedOnly) : std::nullopt)
        goToStep(*next, Move::Step);
}

void Navigator::select(const Focus& focus, Move move, const QString& name)
{
    const Selection next{m_selection.function, m_selection.pass, focus, name};
    if (next == m_selection)
        return;
    if (move == Move::Jump && focus != m_selection.focus)
        rememberPlace();
    m_selection = next;
    Q_EMIT focusChanged();
}

void Navigator::hover(const Focus& focus)
{
    if (std::exchange(m_hovered, focus) != focus)
        Q_EMIT hoverChanged();
}

void Navigator::rememberPlace()
{
    if (!m_links || (!m_back.empty() && m_back.back().selection == m_selection))
        return;
    m_back.push_back(here());
    if (m_back.size() > placesRemembered)
        m_back.erase(m_back.begin());
    m_forward.clear();
    Q_EMIT historyChanged();
}

void Navigator::forgetPlaces()
{
    m_back.clear();
    m_forward.clear();
    Q_EMIT historyChanged();
}

void Navigator::travel(std::vector<Place>& from, std::vector<Place>& to)
{
    if (from.empty())
        return;
    to.push_back(m_destination.value_or(here()));
    const bool onTheWay = m_destination.has_value();
    m_destination = std::move(from.back());
    from.pop_back();
    if (m_destination->selection.function == m_selection.function && !onTheWay)
        adopt();
    else
        m_builder.showFunction(m_destination->selection.function);
    Q_EMIT historyChanged();
}

} // namespace gimlet
