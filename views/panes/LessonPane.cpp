#include "panes/LessonPane.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace gimlet {

LessonPane::LessonPane(LessonPlayer& player)
    : Pane(u"lesson"_s, tr("Lesson")), m_player(player), m_text(new LessonText(player)),
      m_restore(addNoticeButton(tr("Restore")))
{
    FlatButton* leave = addSwitch(tr("Leave"), tr("Leave the lesson, and keep its program open"));
    leave->setCheckable(false);
    m_steps->setFlat(true);
    m_steps->setMenu(new QMenu(this));
    for (QPushButton* button : {m_back, m_next})
        button->setAutoDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(10, 6, 10, 8);
    buttons->addWidget(m_back);
    buttons->addWidget(m_steps, 1, Qt::AlignCenter);
    buttons->addWidget(m_next);
    body().addWidget(m_text, 1);
    body().addLayout(buttons);
    widget()->setFocusProxy(m_next);

    connect(leave, &FlatButton::clicked, &player, &LessonPlayer::close);
    connect(m_restore, &FlatButton::clicked, &player, &LessonPlayer::restorePage);
    connect(m_back, &QPushButton::clicked, this, [this] { m_player.turn(-1); });
    connect(m_next, &QPushButton::clicked, this,
            [this] { m_player.canTurn(1) ? m_player.turn(1) : Q_EMIT finished(); });
    connect(m_steps->menu(), &QMenu::aboutToShow, this, &LessonPane::listSteps);
    connect(&player, &LessonPlayer::pageChanged, this, &LessonPane::showPage);
    connect(&player, &LessonPlayer::noticeChanged, this, &LessonPane::showNotice);
}

void LessonPane::showPage()
{
    const Lesson* lesson = m_player.lesson();
    if (!lesson)
        return;
    const int step = m_player.page()->step;
    setHeading(windowTitle(), lesson->title());
    m_steps->setText(step == 0 ? tr("Steps") : tr("%1 of %2").arg(step).arg(lesson->stepCount()));
    if (m_back->hasFocus() && !m_player.canTurn(-1))
        m_next->setFocus();
    m_back->setEnabled(m_player.canTurn(-1));
    m_next->setText(m_player.isAsking()   ? tr("Reveal")
                    : step == 0           ? tr("Start")
                    : m_player.canTurn(1) ? tr("Next")
                                          : tr("Finish"));
}

void LessonPane::showNotice()
{
    setNotice(m_player.notice());
    m_restore->setVisible(m_player.hasStrayed());
}

void LessonPane::listSteps()
{
    m_steps->menu()->clear();
    for (const Page& page : m_player.lesson()->pages) {
        if (page.kind == Page::Kind::Answer)
            continue;
        QAction* action = m_steps->menu()->addAction(QString(page.title).remove(u'`').replace(u'&', "&&"_L1), this,
                                                     [this, step = page.step] { m_player.goToStep(step); });
        action->setCheckable(true);
        action->setChecked(page.step == m_player.page()->step);
    }
}

void LessonPane::readOn(int direction)
{
    if (!m_text->scrollOn(direction))
        m_player.turn(direction);
}

void LessonPane::perform(EditVerb verb)
{
    if (verb == EditVerb::Copy)
        m_text->copy();
    else if (verb == EditVerb::SelectAll)
        m_text->selectAll();
}

void LessonPane::keyPressEvent(QKeyEvent* event)
{
    if (event->key() >= Qt::Key_A && event->key() <= Qt::Key_Z && !event->modifiers())
        m_player.predict(std::size_t(event->key() - Qt::Key_A));
    else
        Pane::keyPressEvent(event);
}

void LessonPane::closeEvent(QCloseEvent* event)
{
    Pane::closeEvent(event);
    m_player.close();
}

} // namespace gimlet
