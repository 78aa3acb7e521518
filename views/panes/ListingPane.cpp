#include "panes/ListingPane.h"

#include <QApplication>

namespace gimlet {

ListingPane::ListingPane(const QString& name, const QString& title, ListingPresenter& presenter)
    : Pane(name, title), m_presenter(presenter), m_text(new ListingView(presenter))
{
    m_text->setAccessibleName(title);
    m_message->setTextFormat(Qt::RichText);
    m_message->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setWordWrap(true);
    m_message->setMargin(14);
    m_message->setForegroundRole(QPalette::PlaceholderText);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->addWidget(m_message);
    m_pages->addWidget(m_text);
    body().addWidget(m_pages, 1);
    body().addWidget(m_findBar);

    connect(m_message, &QLabel::linkActivated, &presenter, &ListingPresenter::followLink);
    connect(this, &QDockWidget::visibilityChanged, &presenter, &ListingPresenter::setVisible);
    connect(&presenter, &ListingPresenter::contentChanged, this, &ListingPane::showContent);
    connect(&presenter.builder(), &Builder::stateChanged, this, &ListingPane::showCaveat);
    connect(m_findBar, &FindBar::closed, this, &Pane::takeFocus);
    connect(m_findBar, &FindBar::findRequested, this, [this](const QString& text, int direction, bool staysOnMatch) {
        m_findBar->showFound(currentView() && currentView()->find(text, direction, staysOnMatch));
    });
}

void ListingPane::showCaveat()
{
    const Builder& builder = m_presenter.builder();
    if (builder.showsOldResult())
        setCaveat(tr("stale"), tr("This is the last good result, not that of the present text and flags."));
    else if (builder.isUnchecked())
        setCaveat(tr("unchecked"), tr("GCC took shortcuts for this. The plain compile has not confirmed it yet."));
    else
        setCaveat({}, {});
}

void ListingPane::showContent()
{
    showPage(nullptr, windowTitle());
}

void ListingPane::showPage(QWidget* page, const QString& title)
{
    const bool hadFocus = m_pages->currentWidget()->isAncestorOf(QApplication::focusWidget());
    const bool showsText = !page && m_presenter.listing();
    setHeading(title, m_presenter.subtitle());
    setNotice(m_presenter.notice());
    m_message->setText(m_presenter.message());
    m_pages->setCurrentWidget(page ? page : showsText ? static_cast<QWidget*>(m_text) : m_message);
    widget()->setFocusProxy(m_pages->currentWidget());
    if (hadFocus && !m_pages->currentWidget()->isAncestorOf(QApplication::focusWidget()))
        m_pages->currentWidget()->setFocus();
    if (showsText)
        m_text->showContent();
    else
        m_text->clear();
}

void ListingPane::perform(EditVerb verb)
{
    if (verb == EditVerb::Find)
        m_findBar->open(false);
    else if (verb == EditVerb::FindNext || verb == EditVerb::FindPrevious)
        m_findBar->findAgain(verb == EditVerb::FindNext ? 1 : -1);
    else if (currentView())
        verb == EditVerb::Copy ? currentView()->copy() : currentView()->pickAll();
}

} // namespace gimlet
