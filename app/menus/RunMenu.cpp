#include "controls/Mnemonic.h"
#include "menus/MenuFiller.h"

#include <QActionGroup>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

void bringForward(Pane& pane)
{
    pane.show();
    pane.raise();
}

class RunMenu : MenuFiller {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit RunMenu(MainWindow& window) : MenuFiller(window) {}

    void addAll()
    {
        start(tr("&Run"));
        addMoves();
        m_menu->addSeparator();
        addUnits();
        m_menu->addSeparator();
        addBreakpoints();
        add("arguments", tr("&Arguments and Input…"), {}, [pane = m_panes.run] { pane->editArguments(); });
        m_window.buildBar().addMenuButton(*m_menu);

        const Runner& runner = m_workspace.runner;
        QObject::connect(&runner, &Runner::started, &m_window, [pane = m_panes.run] { bringForward(*pane); });
        QObject::connect(&m_workspace.runMarks, &RunMarks::refused, &m_window,
                         [pane = m_panes.run] { bringForward(*pane); });
        QObject::connect(&runner, &Runner::firstHalted, &m_window, [&panes = m_panes] {
            bringForward(*panes.registers);
            bringForward(*panes.stack);
        });
    }

private:
    void addMoves()
    {
        Runner& runner = m_workspace.runner;
        const auto go = [&runner](Stride::Kind kind) { return [&runner, kind] { runner.go(kind); }; };
        QAction* run = add("run", {}, {Qt::Key_F9},
                           [&runner] { runner.runsFree() ? runner.pause() : runner.go(Stride::Kind::Run); });
        QAction* stop = add("stop", tr("S&top"), {Qt::SHIFT | Qt::Key_F9}, [&runner] { runner.stop(); });
        m_menu->addSeparator();
        QAction* step = add("step", tr("&Step"), {Qt::Key_F10}, go(Stride::Kind::Step));
        QAction* over = add("stepOver", tr("Step &Over Calls"), {Qt::Key_F12}, go(Stride::Kind::StepOver));
        QAction* out =
            add("stepOut", tr("Step O&ut of the Function"), {Qt::SHIFT | Qt::Key_F12}, go(Stride::Kind::StepOut));
        QAction* back = add("stepBack", tr("Step Bac&k"), {Qt::SHIFT | Qt::Key_F10}, [&runner] { runner.stepBack(); });
        over->setIconText(tr("Over"));
        out->setIconText(tr("Out"));
        back->setIconText(tr("Back"));

        const auto showState = [=, &runner] {
            run->setText(runner.runsFree() ? tr("&Pause") : runner.isAlive() ? tr("&Continue") : tr("&Run"));
            stop->setEnabled(runner.isAlive());
            out->setEnabled(runner.isAlive());
            back->setEnabled(runner.canStepBack());
            for (QAction* action : {run, stop, step})
                action->setIconText(withoutMnemonic(action->text()));
            for (QAction* action : {run, stop, step, over, out, back})
                action->setToolTip(u"%1  %2"_s.arg(withoutMnemonic(action->text()),
                                                   action->shortcut().toString(QKeySequence::NativeText)));
        };
        QObject::connect(&runner, &Runner::changed, &m_window, showState);
        showState();
        for (QAction* action : {run, stop, step, over, out, back})
            m_panes.run->addButton(*action);
    }

    void addUnits()
    {
        Runner& runner = m_workspace.runner;
        auto* units = new QActionGroup(m_menu);
        for (const StepUnit unit : allStepUnits) {
            QAction* action = units->addAction(add(qPrintable(u"stepUnit%1"_s.arg(int(unit))), titleOf(unit),
                                                   {Qt::ALT | Qt::Key(Qt::Key_1 + int(unit))},
                                                   [&runner, unit] { runner.setUnit(unit); }));
            action->setCheckable(true);
        }
        const auto showUnit = [units, &runner] { units->actions().at(int(runner.unit()))->setChecked(true); };
        QObject::connect(&runner, &Runner::changed, &m_window, showUnit);
        showUnit();
    }

    void addBreakpoints()
    {
        add("breakpoint", tr("Toggle &Breakpoint"), {Qt::Key_F4},
            [&workspace = m_workspace, &editor = m_panes.source->editor()] {
                const Focus& focus = workspace.navigator.selection().focus;
                if (editor.hasFocus() || focus == Focus() || std::holds_alternative<TextRange>(focus))
                    workspace.source.toggleBreakpoint(editor.textCursor().blockNumber());
                else
                    workspace.runMarks.toggle(focus);
            });
        add("clearBreakpoints", tr("R&emove All Breakpoints"), {Qt::SHIFT | Qt::Key_F4},
            [&marks = m_workspace.runMarks] { marks.clearBreakpoints(); });
    }
};

} // namespace

void addRunMenu(MainWindow& window)
{
    RunMenu(window).addAll();
}

} // namespace gimlet
