#include "panes/FrontEndPane.h"

using namespace Qt::StringLiterals;

namespace gimlet {

FrontEndPane::FrontEndPane(FrontEndPresenter& presenter)
    : ListingPane(u"frontEnd"_s, tr("Front End"), presenter), m_presenter(presenter)
{
    for (const FrontEndStep step : frontEndStepsOf(Language::Tiny)) {
        m_steps[step] = addSwitch(shortName(step), describe(step));
        connect(m_steps[step], &FlatButton::clicked, this, [this, step] { m_presenter.setStep(step); });
    }
}

void FrontEndPane::showContent()
{
    const std::vector<FrontEndStep> steps = m_presenter.steps();
    const std::optional<FrontEndStep> shown = m_presenter.step();
    for (const auto& [step, button] : m_steps.asKeyValueRange()) {
        button->setVisible(steps.size() > 1 && std::ranges::count(steps, step) > 0);
        button->setChecked(step == shown);
    }
    showPage(nullptr, shown ? describe(*shown) : windowTitle());
}

} // namespace gimlet
