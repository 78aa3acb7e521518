#include "panes/ExplainPane.h"

#include "painting/Theme.h"

#include <QEvent>

using namespace Qt::StringLiterals;

namespace gimlet {

ExplainPane::ExplainPane(ExplainPresenter& presenter) : Pane(u"explain"_s, tr("Explain")), m_presenter(presenter)
{
    m_text->setAccessibleName(windowTitle());
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(8);
    body().addWidget(m_text, 1);
    widget()->setFocusProxy(m_text);
    connect(this, &QDockWidget::visibilityChanged, &presenter, &ExplainPresenter::setVisible);
    connect(&presenter, &ExplainPresenter::changed, this, &ExplainPane::showContent);
}

void ExplainPane::showContent()
{
    const Theme& theme = Theme::of(palette());
    setHeading(windowTitle(), m_presenter.subtitle());
    m_text->document()->setDefaultStyleSheet(uR"(
        code, pre { font-family: "%1"; white-space: pre-wrap }
        p, pre { margin-top: 4px; margin-bottom: 6px }
        td { padding-bottom: 3px }
        .subject { background-color: %2 }
        .part { color: %3; padding-right: 10px }
        .faint { color: %4 })"_s.arg(codeFont().family(), theme.linked.name(), theme.accent.name(),
                                     theme.faint.name()));
    m_text->setHtml(m_presenter.html());
}

void ExplainPane::changeEvent(QEvent* event)
{
    Pane::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        showContent();
}

void ExplainPane::perform(EditVerb verb)
{
    if (verb == EditVerb::Copy)
        m_text->copy();
    else if (verb == EditVerb::SelectAll)
        m_text->selectAll();
}

} // namespace gimlet
