#include "panes/StagesPane.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace gimlet {

StagesPane::StagesPane(StagesPresenter& presenter)
    : ListingPane(u"stages"_s, tr("Stages"), presenter), m_presenter(presenter)
{
    FlatButton* copy = addSwitch(tr("Copy Command"), tr("Copy the command, ready for a shell"));
    copy->setCheckable(false);
    connect(copy, &FlatButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_presenter.command()); });
    for (const Stage stage : allStages) {
        m_stages[stage] = addSwitch(describe(stage), {});
        connect(m_stages[stage], &FlatButton::clicked, this, [this, stage] { m_presenter.setStage(stage); });
    }
}

void StagesPane::showContent()
{
    for (const auto& [stage, button] : m_stages.asKeyValueRange())
        button->setChecked(stage == m_presenter.stage());
    ListingPane::showContent();
}

} // namespace gimlet
