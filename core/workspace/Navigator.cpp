#include "workspace/Navigator.h"

#include "workspace/Wording.h"

namespace gimlet {
namespace {

constexpr std::size_t placesRemembered = 200;

} // namespace

Navigator::Navigator(Builder& builder) : m_builder(builder)
{
    connect(&builder, &Builder::shownChanged, this, &Navigator::adopt);
    connect(&builder, &Builder::stateChanged, this, [this] { m_buildIsNew |= m_builder.isStale(); });
}

void Navigator::adopt()
{
    const LinksPtr old = std::exchange(m_links, m_builder.links());
    if (old != m_links && std::exchange(m_buildIsNew, false))
        ++m_buildNumber;
    m_hovered = {};
    const std::string function = m_links ? m_links->journey().function().symbol : std::string();

    // Statements are numbered afresh in each build. The source that they came from is what lasts through new flags.
    Selection next{function, m_selection.pass, {}, {}};
    if (old && m_links && function == m_selection.function &&
        old->journey().source().text().bytes() == m_links->journey().source().text().bytes()) {
        if (const std::vector<Link<TextRange>> ranges = old->source(m_selection.focus); !ranges.empty())
            next.focus = ranges.front().target;
    }
    if (const std::optional<Place> place = std::exchange(m_destination, std::nullopt);
        place && place->selection.function == function) {
        next =
            place->buildNumber == m_buildNumber ? place->selection : Selection{function, place->selection.pass, {}, {}};
    }
    m_selection = std::move(next);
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
        m_step = timeline.lastGimple();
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

void Navigator::goTo(const Selection& selection)
{
    showFunction(selection.function);
    m_destination = {selection, m_buildNumber};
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
    m_back.push_back({m_selection, m_buildNumber});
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
    to.push_back(m_destination.value_or(Place{m_selection, m_buildNumber}));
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
