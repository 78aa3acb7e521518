#include "controls/FindBar.h"

#include "controls/FlatButton.h"

#include <QBoxLayout>
#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace gimlet {

FindBar::FindBar()
{
    const auto addButton = [this](QBoxLayout* row, const QString& text, const QString& description, auto action) {
        auto* button = new FlatButton(text, description);
        connect(button, &FlatButton::clicked, this, action);
        row->addWidget(button);
    };
    m_text->setPlaceholderText(tr("Find"));
    m_text->setAccessibleName(tr("Find"));
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(tr("Replace with"));

    auto* findRow = new QHBoxLayout;
    findRow->addWidget(m_text, 1);
    findRow->addWidget(m_result);
    addButton(findRow, u"↑"_s, tr("Previous match (Shift+F3)"), [this] { findAgain(-1); });
    addButton(findRow, u"↓"_s, tr("Next match (F3)"), [this] { findAgain(1); });
    addButton(findRow, u"×"_s, tr("Close (Esc)"), [this] {
        hide();
        Q_EMIT closed();
    });
    auto* replaceRow = new QHBoxLayout(m_replaceRow);
    replaceRow->setContentsMargins({});
    replaceRow->addWidget(m_replacement, 1);
    addButton(replaceRow, tr("Replace"), tr("Replace this match"),
              [this] { Q_EMIT replaceRequested(m_text->text(), m_replacement->text()); });
    addButton(replaceRow, tr("All"), tr("Replace all matches"),
              [this] { Q_EMIT replaceAllRequested(m_text->text(), m_replacement->text()); });

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(6, 4, 4, 4);
    rows->setSpacing(3);
    rows->addLayout(findRow);
    rows->addWidget(m_replaceRow);
    setTabOrder(m_text, m_replacement);
    connect(m_text, &QLineEdit::textEdited, this, [this](const QString& text) { Q_EMIT findRequested(text, 1, true); });
    hide();
}

void FindBar::open(bool withReplacement, const QString& initialText)
{
    m_replaceRow->setVisible(withReplacement);
    if (!initialText.isEmpty())
        m_text->setText(initialText);
    m_result->clear();
    show();
    m_text->setFocus();
    m_text->selectAll();
}

void FindBar::findAgain(int direction)
{
    if (m_text->text().isEmpty())
        open(false);
    else
        Q_EMIT findRequested(m_text->text(), direction, false);
}

void FindBar::showFound(bool found)
{
    showResult(found || m_text->text().isEmpty() ? QString() : tr("Not found"));
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape) {
        hide();
        Q_EMIT closed();
    } else if (isEnter && m_replacement->hasFocus()) {
        Q_EMIT replaceRequested(m_text->text(), m_replacement->text());
    } else if (isEnter) {
        findAgain(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else {
        event->ignore();
    }
}

} // namespace gimlet
