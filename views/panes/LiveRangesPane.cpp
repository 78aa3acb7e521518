#include "panes/LiveRangesPane.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace gimlet {

LiveRangesPane::LiveRangesPane(LiveRangesPresenter& presenter)
    : Pane(u"liveRanges"_s, tr("Live Ranges")), m_presenter(presenter), m_chart(new LiveRangesChart(presenter))
{
    m_chart->setAccessibleName(windowTitle());
    body().addWidget(m_chart, 1);
    widget()->setFocusProxy(m_chart);
    m_switches = {
        {LaneGrouping::ByPseudo, addSwitch(tr("Pseudos"), tr("A row for each pseudo"))},
        {LaneGrouping::ByHome, addSwitch(tr("Registers"), tr("A row for each hard register and stack slot"))},
        {LaneGrouping::Spilled,
         addSwitch(tr("Spilled"), tr("Only the pseudos that got no register, or not throughout"))},
    };
    for (const auto& [grouping, button] : m_switches)
        connect(button, &FlatButton::clicked, this, [this, chosen = grouping] { m_presenter.setGrouping(chosen); });
    connect(this, &QDockWidget::visibilityChanged, &presenter, &LiveRangesPresenter::setVisible);
    connect(&presenter, &LiveRangesPresenter::contentChanged, this, &LiveRangesPane::showContent);
    showContent();
}

void LiveRangesPane::showContent()
{
    setHeading(windowTitle(), m_presenter.subtitle());
    setNotice(m_presenter.notice());
    for (const auto& [grouping, button] : m_switches)
        button->setChecked(grouping == m_presenter.grouping());
}

void LiveRangesPane::perform(EditVerb verb)
{
    if (verb == EditVerb::Copy)
        QGuiApplication::clipboard()->setText(m_presenter.asText());
}

QVariantMap LiveRangesPane::options() const
{
    return {{u"grouping"_s, int(m_presenter.grouping())}};
}

void LiveRangesPane::setOptions(const QVariantMap& options)
{
    if (const auto grouping = LaneGrouping(options.value(u"grouping"_s).toInt()); m_switches.contains(grouping))
        m_presenter.setGrouping(grouping);
}

} // namespace gimlet
