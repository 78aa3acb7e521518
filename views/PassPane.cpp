#include "views/PassPane.h"

#include "workspace/Wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace gimlet {

PassPane::PassPane(Navigator& navigator, Comparer& comparer)
    : Pane(u"pass"_s, tr("Pass")), m_navigator(navigator), m_comparer(comparer)
{
    m_text->setTextFormat(Qt::RichText);
    m_text->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_text->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    m_text->setWordWrap(true);
    m_text->setMargin(10);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_text);
    body().addWidget(scroller, 1);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(10, 0, 10, 8);
    buttons->addWidget(m_without);
    buttons->addStretch();
    body().addLayout(buttons);
    m_without->setEnabled(false);
    connect(m_without, &QPushButton::clicked, &comparer, &Comparer::tryWithoutPass);
    widget()->setFocusProxy(m_text);
    connect(&navigator, &Navigator::contentChanged, this, &PassPane::showContent);
    connect(m_text, &QLabel::linkActivated, this,
            [this](const QString& symbol) { m_navigator.showFunction(symbol.toStdString()); });
}

void PassPane::showContent()
{
    const std::optional<StepId> step = m_navigator.step();
    m_text->setText(step ? describeStepAsHtml(m_navigator.links()->journey(), *step) : QString());
    m_without->setEnabled(m_comparer.passToTryWithout().has_value());
    m_without->setToolTip(m_without->isEnabled()
                              ? tr("Compare with a build in which this pass is turned off")
                              : tr("Only a pass that is known to do nothing but optimize can be turned off"));
}

void PassPane::perform(EditVerb verb)
{
    if (verb == EditVerb::Copy)
        QGuiApplication::clipboard()->setText(m_text->selectedText());
}

} // namespace gimlet
