#include "panes/PassPane.h"

#include "links/Wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace gimlet {

namespace {

/// Any other link is a symbol, which has no space in it.
constexpr auto withoutLink = "try without"_L1;
constexpr auto liveRangesLink = "live ranges"_L1;

} // namespace

PassPane::PassPane(Navigator& navigator, Comparer& comparer)
    : Pane(u"pass"_s, tr("Pass")), m_navigator(navigator), m_comparer(comparer)
{
    m_text->setTextFormat(Qt::RichText);
    m_text->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_text->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    m_text->setWordWrap(true);
    m_text->setMargin(10);
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(windowTitle());
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_text);
    body().addWidget(scroller, 1);
    widget()->setFocusProxy(m_text);
    connect(&navigator, &Navigator::contentChanged, this, &PassPane::showContent);
    connect(m_text, &QLabel::linkActivated, this, [this](const QString& link) {
        if (link == withoutLink)
            m_comparer.tryWithoutPass();
        else if (link == liveRangesLink)
            Q_EMIT liveRangesRequested();
        else
            m_navigator.showFunction(link.toStdString());
    });
}

void PassPane::showContent()
{
    const std::optional<StepId> step = m_navigator.step();
    if (!step) {
        m_text->clear();
        return;
    }
    const Journey& journey = m_navigator.links()->journey();
    const PassId& pass = journey.timeline()[*step].pass;
    const QString link = uR"(<a href="%1">%2</a>)"_s;
    QStringList actions;
    if (m_comparer.passToTryWithout())
        actions << link.arg(withoutLink, tr("Try without this pass"));
    if (pass.is(PassFamily::Rtl, "ira") || pass.is(PassFamily::Rtl, "reload"))
        actions << link.arg(liveRangesLink, tr("Show the live ranges"));
    m_text->setText(describeStepAsHtml(journey, *step, actions));
}

void PassPane::perform(EditVerb verb)
{
    if (verb == EditVerb::Copy)
        QGuiApplication::clipboard()->setText(m_text->selectedText());
}

} // namespace gimlet
