#include "lessons/LessonReader.h"
#include "menus/MenuFiller.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

class ClassroomMenus : MenuFiller {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit ClassroomMenus(MainWindow& window) : MenuFiller(window) {}

    void addLearnMenu()
    {
        start(tr("&Learn"));
        FileDialogs& files = m_window.files();
        Classroom& classroom = m_window.classroom();
        LessonPlayer& player = classroom.player();
        for (const ListedLesson& lesson : builtInLessons())
            add(qPrintable(lesson.path), lesson.title, {}, [&files, path = lesson.path] { files.open(path); });
        m_menu->addSeparator();
        add("openLesson", tr("&Open a Lesson File…"), {}, [&classroom] { classroom.chooseAndOpen(); });
        QAction* again = add("rereadLesson", tr("&Read the Lesson's File Again"), {},
                             [&files, &player] { files.open(QString(player.lesson()->path)); });
        QAction* next = add("nextPage", tr("&Next Page"), {Qt::ALT | Qt::Key_PageDown}, [&player] { player.turn(1); });
        QAction* back =
            add("previousPage", tr("&Previous Page"), {Qt::ALT | Qt::Key_PageUp}, [&player] { player.turn(-1); });
        QAction* leave = add("leaveLesson", tr("&Leave the Lesson"), {}, [&player] { player.close(); });
        const auto showState = [=, &player] {
            again->setEnabled(player.lesson());
            leave->setEnabled(player.lesson());
            next->setEnabled(player.canTurn(1));
            back->setEnabled(player.canTurn(-1));
        };
        QObject::connect(&player, &LessonPlayer::pageChanged, &m_window, showState);
        showState();
    }

    void addPresentingActions(QMenu& menu)
    {
        m_menu = &menu;
        MainWindow& window = m_window;
        m_menu->addSeparator();
        add("zoomIn", tr("Larger Type"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
            [&window] { window.zoomBy(1); });
        add("zoomOut", tr("Smaller Type"), {Qt::CTRL | Qt::Key_Minus}, [&window] { window.zoomBy(-1); });
        add("resetZoom", tr("Usual Type"), {Qt::CTRL | Qt::Key_0}, [&window] { window.zoomBy(0); });
        m_menu->addSeparator();
        addPresentation();
        addPaneChoices();
    }

private:
    void addPresentation()
    {
        Presentation& presentation = m_window.presentation();
        QAction* present = add("present", tr("Pr&esent"), {Qt::Key_F11},
                               [&presentation] { presentation.setOn(!presentation.isOn()); });
        present->setCheckable(true);
        auto* button = new QPushButton(tr("Present"));
        button->setToolTip(tr("Large type on the whole screen (F11)"));
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QPushButton::clicked, present, &QAction::trigger);
        m_window.buildBar().layout()->addWidget(button);
        // The bar has no room for it in large type.
        QObject::connect(&presentation, &Presentation::toggled, button, &QWidget::setHidden);
        // These keys scroll a pane, except in a presentation.
        QAction* on =
            add("presentOn", tr("Next Pass or Page"), {Qt::Key_PageDown}, [&presentation] { presentation.step(1); });
        QAction* back = add("presentBack", tr("Previous Pass or Page"), {Qt::Key_PageUp},
                            [&presentation] { presentation.step(-1); });
        const auto showState = [=](bool isOn) {
            present->setChecked(isOn);
            on->setVisible(isOn);
            back->setVisible(isOn);
        };
        QObject::connect(&presentation, &Presentation::toggled, &m_window, showState);
        showState(false);
    }

    void addPaneChoices()
    {
        QMenu* choices = m_menu->addMenu(tr("Panes to Present"));
        for (const Pane* pane : m_panes.all()) {
            QAction* action = choices->addAction(pane->windowTitle());
            action->setObjectName("present-"_L1 + pane->objectName());
            action->setCheckable(true);
            action->setChecked(m_window.preferences().presentedPanes().contains(pane->objectName()));
            QObject::connect(action, &QAction::triggered, &m_window, [&window = m_window, pane](bool chosen) {
                window.presentation().choosePane(pane->objectName(), chosen);
            });
        }
    }
};

} // namespace

void addLearnMenu(MainWindow& window)
{
    ClassroomMenus(window).addLearnMenu();
}

void addPresentingActions(MainWindow& window, QMenu& menu)
{
    ClassroomMenus(window).addPresentingActions(menu);
}

} // namespace gimlet
