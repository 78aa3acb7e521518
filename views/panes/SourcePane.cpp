#include "panes/SourcePane.h"

#include "contents/Editing.h"

using namespace Qt::StringLiterals;

namespace gimlet {

SourcePane::SourcePane(Document& document, SourcePresenter& presenter, SourceNotes& notes)
    : Pane(u"source"_s, tr("Source")), m_document(document), m_editor(new SourceEditor(document, presenter, notes)),
      m_reload(addNoticeButton(tr("Reload"))), m_keep(addNoticeButton(tr("Keep Mine"))),
      m_compile(addNoticeButton(tr("Compile It Here")))
{
    body().addWidget(m_editor, 1);
    body().addWidget(m_findBar);
    widget()->setFocusProxy(m_editor);
    connect(&document, &Document::stateChanged, this, &SourcePane::showState);
    connect(&document, &Document::opened, m_findBar, &QWidget::hide);
    connect(m_reload, &FlatButton::clicked, &document, &Document::reload);
    connect(m_compile, &FlatButton::clicked, this,
            [this] { Q_EMIT compileRequested(QString(m_document.dumps()->dumps->source)); });
    connect(m_keep, &FlatButton::clicked, &document, &Document::keepEdits);
    connect(m_findBar, &FindBar::closed, this, &Pane::takeFocus);
    connect(m_findBar, &FindBar::findRequested, this, &SourcePane::find);
    connect(m_findBar, &FindBar::replaceRequested, this, &SourcePane::replace);
    connect(m_findBar, &FindBar::replaceAllRequested, this, [this](const QString& text, const QString& replacement) {
        if (!m_editor->isReadOnly())
            m_findBar->showResult(tr("%n replaced", nullptr, replaceAll(*m_editor->document(), text, replacement)));
    });
}

void SourcePane::showState()
{
    setHeading(windowTitle(),
               m_document.isEdited() ? tr("%1, edited").arg(m_document.fileName()) : m_document.fileName());
    setNotice(m_document.notice());
    m_reload->setVisible(m_document.isInConflict());
    m_keep->setVisible(m_document.isInConflict());
    m_compile->setVisible(m_document.dumps() && !m_document.dumps()->dumps->source.isEmpty());
}

void SourcePane::openFindBar(bool withReplacement)
{
    const QString selected = m_editor->textCursor().selectedText();
    takeFocus();
    m_findBar->open(withReplacement && !m_editor->isReadOnly(),
                    selected.contains(QChar::ParagraphSeparator) ? QString() : selected);
}

void SourcePane::find(const QString& text, int direction, bool staysOnMatch)
{
    QTextCursor from = m_editor->textCursor();
    if (staysOnMatch)
        from.setPosition(from.selectionStart());
    const QTextCursor found = findInDocument(from, text, direction);
    if (!found.isNull())
        m_editor->setTextCursor(found);
    m_findBar->showFound(!found.isNull());
}

void SourcePane::replace(const QString& text, const QString& replacement)
{
    if (!m_editor->isReadOnly() && !text.isEmpty() && m_editor->textCursor().selectedText() == text)
        m_editor->insertPlainText(replacement);
    find(text, 1, false);
}

void SourcePane::perform(EditVerb verb)
{
    switch (verb) {
    case EditVerb::Copy:
        return m_editor->copy();
    case EditVerb::SelectAll:
        return m_editor->selectAll();
    case EditVerb::Find:
        return openFindBar(false);
    case EditVerb::FindNext:
    case EditVerb::FindPrevious:
        return m_findBar->findAgain(verb == EditVerb::FindNext ? 1 : -1);
    }
}

} // namespace gimlet
