#include "session/Baseline.h"
#include "links/Wording.h"

namespace gimlet {

Baseline::Baseline(Navigator& navigator, Comparer& comparer) : m_navigator(navigator), m_comparer(comparer)
{
    connect(&comparer, &Comparer::changed, this, &Baseline::changed);
    connect(&comparer, &Comparer::started, this, [this] {
        m_pass.clear();
        m_awaitsFunction = false;
        m_shown = true;
    });
    connect(&navigator, &Navigator::contentChanged, this, [this] {
        const LinksPtr& links = m_navigator.links();
        if (!links || !std::exchange(m_awaitsFunction, false))
            return;
        if (const Result<StepId> step = findPass(links->journey().timeline(), m_pass); !step)
            Q_EMIT m_navigator.complained(step.failure().message);
    });
}

void Baseline::setShown(bool shown)
{
    if (std::exchange(m_shown, shown) != shown)
        Q_EMIT changed();
}

std::optional<StepId> Baseline::chosenStep() const
{
    const LinksPtr& links = m_navigator.links();
    const std::vector<StepId> steps =
        links && !m_pass.empty() ? links->journey().timeline().named(m_pass) : std::vector<StepId>();
    return steps.size() == 1 ? std::optional(steps.front()) : std::nullopt;
}

void Baseline::chooseStep(std::optional<StepId> step)
{
    choosePass(step ? m_navigator.links()->journey().timeline()[*step].pass.toString() : std::string());
}

void Baseline::choosePass(std::string name)
{
    m_pass = std::move(name);
    m_shown |= !m_pass.empty();
    m_awaitsFunction = !m_pass.empty() && !m_navigator.links();
    if (!m_pass.empty() && m_comparer.isActive())
        m_comparer.stop();
    else
        Q_EMIT changed();
}

std::optional<Base> Baseline::baseOf(StepId step) const
{
    const bool isAtCursor = step == m_navigator.step();
    if (const ComparisonPtr& comparison = m_comparer.comparison()) {
        const ColumnId column = isAtCursor ? *m_comparer.column() : comparison->columnOf(step);
        return Base{comparison->passes()[column].secondState, comparison};
    }
    if (const std::optional<StepId> chosen = chosenStep(); chosen && isAtCursor)
        return Base{*chosen, {}};
    return step.value > 0 && !m_comparer.isActive() ? std::optional(Base{step.previous(), {}}) : std::nullopt;
}

} // namespace gimlet
