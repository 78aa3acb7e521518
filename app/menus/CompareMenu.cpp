#include "dialogs/BisectDialog.h"
#include "dialogs/CompareDialog.h"
#include "menus/MenuFiller.h"

namespace gimlet {
namespace {

class CompareMenu : MenuFiller {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit CompareMenu(MainWindow& window) : MenuFiller(window) {}

    void addAll()
    {
        start(tr("&Compare"));
        addPassActions();
        m_menu->addSeparator();
        addBuildActions();
        m_menu->addSeparator();
        add("bisect", tr("Find the Pass That Changes the &Program…"), {},
            [dialog = new BisectDialog(m_workspace.bisector, &m_window)] { dialog->open(); });
        m_window.buildBar().addMenuButton(*m_menu);
    }

private:
    void addPassActions()
    {
        Baseline& baseline = m_workspace.baseline;
        Navigator& navigator = m_workspace.navigator;
        QAction* changes = add("changes", tr("Show &Changes"), {Qt::CTRL | Qt::Key_D},
                               [&baseline] { baseline.setShown(!baseline.isShown()); });
        changes->setCheckable(true);
        add("sideBySide", tr("Show Changes &Side by Side"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
            [&panes = m_panes] { panes.toggleSideBySide(); });
        add("againstThis", tr("Hold Other Passes &Against This One"), {Qt::CTRL | Qt::Key_B},
            [&baseline, &navigator] { baseline.chooseStep(navigator.step()); });
        QAction* previous = add("againstPrevious", tr("Hold Each Pass Against the One &Before"),
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_B}, [&baseline] { baseline.chooseStep({}); });
        const auto showState = [=, &baseline] {
            changes->setChecked(baseline.isShown());
            previous->setEnabled(baseline.chosenStep().has_value());
        };
        QObject::connect(&baseline, &Baseline::changed, &m_window, showState);
        showState();
    }

    void addBuildActions()
    {
        Comparer& comparer = m_workspace.comparer;
        add("compare", tr("Compare with Other &Flags or Another Compiler…"), {Qt::CTRL | Qt::Key_M},
            [&window = m_window] {
                (new CompareDialog(window.workspace().builder, window.workspace().comparer, &window))->open();
            });
        add("compareEdits", tr("Compare Later &Edits with This Build"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M},
            [&comparer] { comparer.keepPresentBuild(); });
        QAction* without =
            add("tryWithout", tr("Try &Without This Pass"), {}, [&comparer] { comparer.tryWithoutPass(); });
        QAction* first = add("firstDifference", tr("Go to the First &Difference"), {},
                             [&comparer] { comparer.goToFirstDifference(); });
        QAction* stop = add("stopComparing", tr("S&top Comparing"), {}, [&comparer] { comparer.stop(); });
        const auto showState = [=, &comparer] {
            without->setEnabled(comparer.passToTryWithout().has_value());
            first->setEnabled(comparer.comparison() && comparer.comparison()->firstDifference());
            stop->setEnabled(comparer.isActive());
        };
        QObject::connect(&comparer, &Comparer::changed, &m_window, showState);
        QObject::connect(&m_workspace.navigator, &Navigator::contentChanged, &m_window, showState);
        showState();
    }
};

} // namespace

void addCompareMenu(MainWindow& window)
{
    CompareMenu(window).addAll();
}

} // namespace gimlet
