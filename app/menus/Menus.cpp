#include "menus/Menus.h"

#include "controls/Mnemonic.h"
#include "dialogs/Finder.h"
#include "menus/MenuFiller.h"
#include "menus/ShareMenu.h"
#include "window/MainWindow.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

void collectActions(const QMenu& menu, std::vector<SearchEntry>& entries)
{
    for (QAction* action : menu.actions()) {
        if (action->menu()) {
            collectActions(*action->menu(), entries);
        } else if (action->isEnabled() && !action->isSeparator()) {
            const QString shortcut = action->shortcut().toString(QKeySequence::NativeText);
            entries.push_back({withoutMnemonic(action->text()),
                               (withoutMnemonic(menu.title()) + u"   "_s + shortcut).trimmed(),
                               [action = QPointer(action)] {
                                   if (action)
                                       action->trigger();
                               },
                               true, action->objectName()});
        }
    }
}

class MenuMaker : MenuFiller {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit MenuMaker(MainWindow& window) : MenuFiller(window) {}

    void addAll()
    {
        addFileMenu();
        addEditMenu();
        addViewMenu();
        QMenu& view = *m_menu;
        addNavigateMenu();
        addBuildMenu();
        addCompareMenu(m_window);
        addPresentingActions(m_window, view);
        addRunMenu(m_window);
        addLearnMenu(m_window);
        start(tr("&Help"));
        add("showWelcome", tr("&Welcome Page"), {}, [&window = m_window] { window.classroom().showWelcome(); });
        add("about", tr("&About Gimlet"), {}, [&window = m_window] {
            QMessageBox::about(
                &window, tr("About Gimlet"),
                tr("Gimlet %1 shows what GCC does to your code.").arg(QLatin1StringView(GIMLET_VERSION)));
        });
    }

private:
    void addFileMenu()
    {
        FileDialogs& files = m_window.files();
        start(tr("&File"));
        add("newC", tr("&New C File"), {QKeySequence::New}, [&files] { files.startNew(u"untitled.c"_s); });
        add("newCpp", tr("New &C++ File"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
            [&files] { files.startNew(u"untitled.cpp"_s); });
        add("newTiny", tr("New &tiny File"), {}, [&files] { files.startNew(u"untitled.tiny"_s); });
        add("open", tr("&Open…"), {QKeySequence::Open}, [&files] { files.chooseAndOpen(); });
        add("openDumps", tr("Open a Folder of &Dumps…"), {}, [&files] { files.chooseAndOpenDumps(); });
        QMenu* recent = m_menu->addMenu(tr("Open &Recent"));
        recent->setObjectName("recent"_L1);
        QObject::connect(m_menu, &QMenu::aboutToShow, recent, [recent, &files, &preferences = m_window.preferences()] {
            recent->clear();
            for (const QString& path : preferences.recentFiles())
                recent->addAction(QString(path).replace(u'&', "&&"_L1), recent, [&files, path] { files.open(path); });
            recent->setEnabled(!recent->isEmpty());
        });
        add("example", tr("Open the &Example"), {}, [&files] { files.openExample(); });
        m_menu->addSeparator();
        add("save", tr("&Save"), {QKeySequence::Save}, [&files] { files.save(); });
        add("saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&files] { files.saveAs(); });
        m_menu->addSeparator();
        addShareActions(m_window, *m_menu);
        add("quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [&window = m_window] { window.close(); });
    }

    void addEditMenu()
    {
        SourceEditor& editor = m_panes.source->editor();
        const auto inFocusedPane = [&panes = m_panes](EditVerb verb) {
            return [&panes, verb] { panes.focused().perform(verb); };
        };
        start(tr("&Edit"));
        QAction* undo = add("undo", tr("&Undo"), {QKeySequence::Undo}, [&editor] { editor.undo(); });
        QAction* redo = add("redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                            [&editor] { editor.redo(); });
        m_menu->addSeparator();
        QAction* cut = add("cut", tr("Cu&t"), {QKeySequence::Cut}, [&editor] { editor.cut(); });
        add("copy", tr("&Copy"), {QKeySequence::Copy}, inFocusedPane(EditVerb::Copy));
        QAction* paste = add("paste", tr("&Paste"), {QKeySequence::Paste}, [&editor] { editor.paste(); });
        add("selectAll", tr("Select &All"), {QKeySequence::SelectAll}, inFocusedPane(EditVerb::SelectAll));
        m_menu->addSeparator();
        add("find", tr("&Find…"), {QKeySequence::Find}, inFocusedPane(EditVerb::Find));
        add("findNext", tr("Find &Next"), {Qt::Key_F3}, inFocusedPane(EditVerb::FindNext));
        add("findPrevious", tr("Find Pre&vious"), {Qt::SHIFT | Qt::Key_F3}, inFocusedPane(EditVerb::FindPrevious));
        add("replace", tr("R&eplace…"), {Qt::CTRL | Qt::Key_H},
            [&panes = m_panes] { panes.source->openFindBar(true); });

        // Ctrl+V or Ctrl+X in another pane must not edit the source.
        for (QAction* action : {cut, paste})
            action->setShortcutContext(Qt::WidgetShortcut);
        for (QAction* action : {undo, redo})
            action->setEnabled(false);
        QObject::connect(&editor, &SourceEditor::undoAvailable, undo, &QAction::setEnabled);
        QObject::connect(&editor, &SourceEditor::redoAvailable, redo, &QAction::setEnabled);
    }

    void addViewMenu()
    {
        const Panes& panes = m_panes;
        start(tr("&View"));
        QMenu* view = m_menu;
        m_menu = view->addMenu(tr("&Panes"));
        for (const Pane* pane : panes.all())
            m_menu->addAction(pane->toggleViewAction());
        m_menu = view;
        add("gimpleStyle", tr("Switch &GIMPLE Between Graph and Text"), {Qt::CTRL | Qt::Key_G},
            [&panes] { panes.gimple->cycleStyle(); });
        add("rtlStyle", tr("Switch &RTL Between Graph, Compact and Full"), {Qt::CTRL | Qt::Key_R},
            [&panes] { panes.rtl->cycleStyle(); });
        view->addMenu(tr("&Assembly"))->addActions(panes.assembly->switches());
        view->addSeparator();
        add("secondGimple", tr("Keep This GIMPLE in a &Second Pane"), {}, [&panes] { panes.openSecond(Form::Gimple); });
        add("secondRtl", tr("Keep This RTL in a Se&cond Pane"), {}, [&panes] { panes.openSecond(Form::Rtl); });
        add("resetLayout", tr("Reset &Layout"), {}, [&window = m_window] { window.resetLayout(); });
        view->addSeparator();

        auto* themes = new QActionGroup(view);
        const auto addTheme = [&](const char* name, const QString& text, std::optional<Appearance> appearance) {
            QAction* action = themes->addAction(add(name, text, {}, [&window = m_window, appearance] {
                window.preferences().setAppearance(appearance);
                window.applyLook();
            }));
            action->setCheckable(true);
            action->setChecked(m_window.preferences().appearance() == appearance);
        };
        addTheme("systemTheme", tr("Theme of the Desk&top"), {});
        addTheme("lightTheme", tr("L&ight Theme"), Appearance::Light);
        addTheme("darkTheme", tr("&Dark Theme"), Appearance::Dark);
        addLanguageMenu(m_window, *view);
    }

    void addNavigateMenu()
    {
        Navigator& navigator = m_workspace.navigator;
        MainWindow& window = m_window;
        const auto step = [&navigator](int direction, bool changedOnly) {
            return [=, &navigator] { navigator.stepBy(direction, changedOnly); };
        };
        start(tr("&Navigate"));
        add("finder", tr("Go to &Anything…"), {Qt::CTRL | Qt::Key_K}, [&window, finder = new Finder(window)] {
            std::vector<SearchEntry> entries = placesToGo(window.workspace().navigator);
            for (const QAction* menu : window.menuBar()->actions())
                collectActions(*menu->menu(), entries);
            finder->open(std::move(entries));
        });
        add("functions", tr("Go to &Function…"), {Qt::CTRL | Qt::Key_J},
            [&window] { window.buildBar().openFunctionList(); });
        add("line", tr("Go to &Line…"), {Qt::CTRL | Qt::Key_L}, [&window] {
            bool given = false;
            const int lineCount = window.workspace().document.source()->text().lineCount();
            if (const int line =
                    QInputDialog::getInt(&window, tr("Go to Line"), tr("Line:"), 1, 1, lineCount, 1, &given);
                given)
                window.workspace().source.goToLine(line);
        });
        m_menu->addSeparator();
        // The second keys also work in the editor, which keeps the arrows for itself.
        add("previousChange", tr("&Previous Pass That Changed Something"), {Qt::Key_Left, Qt::Key_F7}, step(-1, true));
        add("nextChange", tr("&Next Pass That Changed Something"), {Qt::Key_Right, Qt::Key_F8}, step(1, true));
        add("previousPass", tr("P&revious Pass"), {Qt::SHIFT | Qt::Key_Left, Qt::SHIFT | Qt::Key_F7}, step(-1, false));
        add("nextPass", tr("N&ext Pass"), {Qt::SHIFT | Qt::Key_Right, Qt::SHIFT | Qt::Key_F8}, step(1, false));
        m_menu->addSeparator();
        QAction* back = add("back", tr("&Back"), {Qt::ALT | Qt::Key_Left}, [&navigator] { navigator.goBack(); });
        QAction* forward =
            add("forward", tr("For&ward"), {Qt::ALT | Qt::Key_Right}, [&navigator] { navigator.goForward(); });
        const auto showHistory = [=, &navigator] {
            back->setEnabled(navigator.canGoBack());
            forward->setEnabled(navigator.canGoForward());
        };
        QObject::connect(&navigator, &Navigator::historyChanged, &window, showHistory);
        showHistory();
        m_menu->addSeparator();
        addFocusActions();
    }

    void addFocusActions()
    {
        const auto focus = [](Pane* pane) { return [pane] { pane->takeFocus(); }; };
        add("focusTimeline", tr("Go to the &Timeline"), {Qt::CTRL | Qt::Key_T},
            [&window = m_window] { window.timeline().setFocus(); });
        add("focusSource", tr("Go to the &Source"), {Qt::CTRL | Qt::Key_1}, focus(m_panes.source));
        add("focusGimple", tr("Go to the &GIMPLE"), {Qt::CTRL | Qt::Key_2}, focus(m_panes.gimple));
        add("focusRtl", tr("Go to the RTL"), {Qt::CTRL | Qt::Key_3}, focus(m_panes.rtl));
        add("focusAssembly", tr("Go to the Assembl&y"), {Qt::CTRL | Qt::Key_4}, focus(m_panes.assembly));
        add("focusHistory", tr("Go to the &History"), {Qt::CTRL | Qt::Key_5}, focus(m_panes.history));
        add("focusRemarks", tr("Go to the Re&marks"), {Qt::CTRL | Qt::Key_6}, focus(m_panes.remarks));
        add("focusLog", tr("Go to the L&og"), {Qt::CTRL | Qt::Key_7}, focus(m_panes.log));
        add("focusExplain", tr("E&xplain the Selection"), {Qt::Key_F1}, focus(m_panes.explain));
        add("pattern", tr("Show the Pattern of the Insn"), {Qt::Key_F2}, [&panes = m_panes] { panes.openPattern(); });
        add("liveRanges", tr("Show the Live Ranges of Pseudos"), {}, [&panes = m_panes] { panes.openLiveRanges(); });
        add("nextPane", tr("Next Pane"), {Qt::Key_F6}, [&panes = m_panes] { panes.focusNext(1); });
        add("previousPane", tr("Previous Pane"), {Qt::SHIFT | Qt::Key_F6}, [&panes = m_panes] { panes.focusNext(-1); });
    }

    void addBuildMenu()
    {
        Builder& builder = m_workspace.builder;
        start(tr("&Build"));
        add("rebuild", tr("Compile &Again"), {Qt::Key_F5}, [&builder] { builder.rebuild(); });
        add("cancel", tr("&Cancel the Compile"), {Qt::CTRL | Qt::Key_Period}, [&builder] { builder.cancel(); });
        add("flags", tr("Edit the &Flags"), {Qt::CTRL | Qt::Key_E},
            [&window = m_window] { window.buildBar().editFlags(); });
        add("addCompiler", tr("Add a Com&piler…"), {}, [&files = m_window.files()] { files.chooseCompiler(false); });
        add("addBuildFolder", tr("Add a GCC &Build Folder…"), {},
            [&files = m_window.files()] { files.chooseCompiler(true); });
        m_menu->addSeparator();
        for (const Stage stage : allStages)
            add(qPrintable(u"stage%1"_s.arg(int(stage))), tr("Show the Stage: %1").arg(describe(stage)), {},
                [&panes = m_panes, stage] { panes.openStage(stage); });
        for (const FrontEndStep step : frontEndStepsOf(Language::Tiny))
            add(qPrintable(shortName(step)), tr("Show the Front End: %1").arg(describe(step)), {},
                [&panes = m_panes, step] { panes.openFrontEnd(step); });
        m_menu->addSeparator();
        for (const QString& level : BuildSettings::levels())
            add(qPrintable(level), tr("Compile with %1").arg(level), {},
                [&window = m_window, level] { window.buildBar().chooseLevel(level); });
    }
};

} // namespace

void addMenus(MainWindow& window)
{
    MenuMaker(window).addAll();
}

} // namespace gimlet
