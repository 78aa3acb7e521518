#include "bars/CompareBar.h"

#include <QHBoxLayout>

namespace gimlet {

CompareBar::CompareBar(Comparer& comparer) : m_comparer(comparer)
{
    auto* sideBySide =
        new FlatButton(tr("Side by Side"), tr("The diff at this pass, and of the assembly"), FlatButton::Look::Filled);
    auto* stop = new FlatButton(tr("Stop Comparing"), {}, FlatButton::Look::Filled);
    m_text->setForegroundRole(QPalette::WindowText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 0, 10, 2);
    row->addWidget(m_text, 1);
    for (FlatButton* button : {m_first, sideBySide, stop})
        row->addWidget(button);

    connect(m_first, &FlatButton::clicked, &comparer, &Comparer::goToFirstDifference);
    connect(sideBySide, &FlatButton::clicked, this, &CompareBar::sideBySideRequested);
    connect(stop, &FlatButton::clicked, &comparer, &Comparer::stop);
    connect(&comparer, &Comparer::changed, this, &CompareBar::showState);
}

void CompareBar::showState()
{
    m_text->setText(text());
    m_first->setEnabled(m_comparer.comparison() && m_comparer.comparison()->firstDifference());
}

} // namespace gimlet
