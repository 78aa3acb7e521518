#include "menus/ShareMenu.h"

#include "controls/Waiting.h"
#include "exports/Inputs.h"
#include "exports/Printable.h"
#include "exports/SourceListing.h"
#include "menus/MenuFiller.h"
#include "painting/Picture.h"
#include "source/SourceFile.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int messageMs = 5000;

/// One export from the window.
class Export {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit Export(MainWindow& window) : m_window(window), m_workspace(window.workspace()) {}

    void ofPane(Pane& pane)
    {
        // A pane that is out of sight has no content.
        pane.show();
        pane.raise();
        if (!settle())
            return;
        const Result<Sheet> sheet = sheetOf(pane);
        if (!sheet)
            return m_window.files().report(sheet.failure());
        const QString path = m_window.files().chooseOutput(tr("Export a Pane"), u'-' + pane.objectName(),
                                                           {Format::Svg, Format::Png, Format::Pdf, Format::Dot});
        write(path, [sheet = *sheet, path, theme = Theme::of(m_window.palette())](const std::stop_token& stop) {
            return pictureOf(sheet, *formatOf(path), theme, stop);
        });
    }

    void ofJourney()
    {
        if (!settle())
            return;
        const Navigator& navigator = m_workspace.navigator;
        if (!navigator.links() || m_workspace.builder.isStale())
            return m_window.files().report(nothingToExport());
        const auto work = [links = navigator.links(), colours = handoutColours(),
                           start = HandoutStart{navigator.step().value_or(StepId()), navigator.selection().focus}](
                              const std::stop_token& stop) { return handoutOf(links, start, colours, stop); };
        write(m_window.files().chooseOutput(tr("Export the Journey"), {}, {Format::Handout}), work);
    }

private:
    /// A file carries no word such as "unchecked", so it waits until there is no need for one.
    bool settle()
    {
        return waitUntil(m_window, tr("Waiting for the compiler…"), [this] { return m_workspace.isSettled(); });
    }

    [[nodiscard]] Failure nothingToExport() const
    {
        return {m_workspace.builder.isStale()
                    ? tr("What is shown is not from the present text and flags. Export it once they compile.")
                    : tr("There is nothing here to export.")};
    }

    [[nodiscard]] Result<Sheet> sheetOf(const Pane& pane) const
    {
        const LinksPtr links = m_workspace.builder.isStale() ? nullptr : m_workspace.navigator.links();
        QStringList heading{pane.windowTitle()};
        Sheet sheet;
        const auto add = [&](const ListingPresenter& presenter, const QString& subtitle) {
            if (presenter.listing() && !m_workspace.builder.isStale())
                sheet.columns.push_back({presenter.listing(), presenter.selected()});
            heading << subtitle;
        };
        if (&pane == m_window.panes().source) {
            const auto listing = std::make_shared<const SourceListing>(m_workspace.document.source(), links);
            sheet.columns.push_back({listing, listing->marks(m_workspace.navigator.selection().focus)});
        } else if (&pane == m_window.panes().sideBySide) {
            for (const SidePresenter* side : {&m_workspace.before, &m_workspace.after})
                add(*side, side->caption());
        } else {
            const ListingPresenter& presenter = dynamic_cast<const ListingPane&>(pane).presenter();
            add(presenter, presenter.subtitle());
            if (const auto* ir = qobject_cast<const IrPresenter*>(&presenter)) {
                heading.front() = ir->title();
                sheet.graph = ir->showsGraph() ? std::dynamic_pointer_cast<const IrListing>(ir->listing()) : nullptr;
            }
        }
        if (sheet.columns.empty())
            return nothingToExport();
        heading << (links ? describeBuild(links->journey()) : m_workspace.document.fileName());
        heading.removeAll(QString());
        sheet.heading = heading.join(u" · "_s);
        return sheet;
    }

    void write(const QString& path, const std::function<Result<QByteArray>(const std::stop_token&)>& make)
    {
        if (path.isEmpty())
            return;
        const CompilationPtr& run = m_workspace.builder.lastRun();
        const QStringList inputs = (run ? inputsOf(*run) : QStringList()) << m_workspace.document.origin();
        const std::optional<Result<QByteArray>> bytes = waitFor(m_window, tr("Exporting…"), make);
        if (!bytes)
            return;
        if (const std::optional<Failure> failure = *bytes ? writeOutputFile(path, **bytes, inputs) : bytes->failure())
            m_window.files().report(*failure);
        else
            m_window.statusLine().showMessage(tr("Exported %1.").arg(QFileInfo(path).fileName()), messageMs);
    }

    MainWindow& m_window;
    Workspace& m_workspace;
};

class ShareMenu : MenuFiller {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit ShareMenu(MainWindow& window) : MenuFiller(window) {}

    void addTo(QMenu& file)
    {
        MainWindow& window = m_window;
        m_menu = &file;
        add("saveExploration", tr("Save the Exp&loration…"), {Qt::CTRL | Qt::ALT | Qt::Key_S},
            [&window] { window.files().saveExplorationAs(); });
        add("exportJourney", tr("Export the &Journey as a Web Page…"), {}, [&window] { Export(window).ofJourney(); });
        m_menu = file.addMenu(tr("E&xport a Pane"));
        for (Pane* pane : m_panes.all()) {
            if (pane != m_panes.source && !qobject_cast<ListingPane*>(pane))
                continue;
            QAction* action = add(qPrintable("export-"_L1 + pane->objectName()), tr("%1…").arg(pane->windowTitle()), {},
                                  [&window, pane] { Export(window).ofPane(*pane); });
            const auto follow = [=] { action->setVisible(!pane->isHidden()); };
            QObject::connect(m_menu, &QMenu::aboutToShow, action, follow);
            QObject::connect(pane, &Pane::visibilityChanged, action, follow);
        }
        file.addSeparator();
    }
};

} // namespace

void addShareActions(MainWindow& window, QMenu& menu)
{
    ShareMenu(window).addTo(menu);
}

} // namespace gimlet
