#include "app/MainWindow.h"

#include "app/Menus.h"
#include "views/CompareBar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr QSize firstSize(1680, 980);
constexpr QMargins frameAllowance(4, 40, 4, 8);
constexpr int layoutVersion = 2;

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.isEmpty() ? QString() : urls.front().toLocalFile();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, Preferences& preferences)
    : m_workspace(workspace), m_preferences(preferences), m_desktopAppearance(appearanceOf(QApplication::palette())),
      m_panes(*this, workspace), m_files(*this, workspace, m_panes, preferences),
      m_buildBar(new BuildBar(workspace.builder, workspace.navigator)),
      m_timeline(new TimelineStrip(workspace.timeline)),
      m_status(new StatusLine(workspace.builder, workspace.navigator))
{
    setAppearance(preferences.appearance());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setStatusBar(m_status);
    addStrip(u"build"_s, m_buildBar);
    addToolBarBreak();
    addStrip(u"timeline"_s, m_timeline);
    addToolBarBreak();
    auto* compareBar = new CompareBar(workspace.comparer);
    QToolBar* compareStrip = addStrip(u"comparison"_s, compareBar);
    restoreLayout();
    compareStrip->hide();
    connect(&workspace.comparer, &Comparer::changed, this,
            [=, &workspace] { compareStrip->setVisible(workspace.comparer.isActive()); });
    connect(compareBar, &CompareBar::sideBySideRequested, this, [this] { m_panes.toggleSideBySide(); });

    connect(m_panes.source, &SourcePane::compileRequested, this, [this](const QString& path) { m_files.open(path); });
    connect(&workspace.document, &Document::opened, this,
            [this] { m_buildBar->allowSettings(!m_workspace.document.dumps()); });
    connect(m_timeline, &TimelineStrip::stageChosen, this, [this](Landmark landmark) { m_panes.open(landmark); });
    workspace.builder.setAddedCompilers(preferences.compilers());
    addMenus(*this);
    connect(&workspace.document, &Document::stateChanged, this, &MainWindow::showTitle);
    showTitle();
    m_timeline->setFocus();
}

QToolBar* MainWindow::addStrip(const QString& name, QWidget* content)
{
    auto* strip = new QToolBar;
    strip->setObjectName(name);
    strip->setMovable(false);
    strip->addWidget(content);
    addToolBar(strip);
    return strip;
}

void MainWindow::restoreLayout()
{
    const Preferences::Layout layout = m_preferences.layout();
    if (!restoreGeometry(layout.geometry)) {
        const QSize room = screen()->availableSize().shrunkBy(frameAllowance);
        resize(firstSize.boundedTo(room));
        if (size() != firstSize && QGuiApplication::platformName() != "offscreen"_L1)
            setWindowState(Qt::WindowMaximized);
    }
    m_panes.resetLayout();
    restoreState(layout.docks, layoutVersion);
    m_panes.setOptions(layout.panes);
}

void MainWindow::resetLayout()
{
    m_panes.resetLayout();
    m_panes.setOptions({});
}

void MainWindow::setAppearance(std::optional<Appearance> appearance)
{
    const QPalette palette = paletteFor(appearance.value_or(m_desktopAppearance));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void MainWindow::showTitle()
{
    setWindowTitle(tr("%1[*] — Gimlet").arg(m_workspace.document.fileName()));
    setWindowModified(m_workspace.document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayDropText());
    if (event->isAccepted())
        m_preferences.setLayout({saveGeometry(), saveState(layoutVersion), m_panes.options()});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

/// Opening may ask a question, which must not hold up the program that the file was dragged from.
void MainWindow::dropEvent(QDropEvent* event)
{
    if (const QString path = droppedFile(*event); !path.isEmpty())
        QMetaObject::invokeMethod(
            this, [this, path] { m_files.open(path); }, Qt::QueuedConnection);
}

void MainWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton)
        m_workspace.navigator.goBack();
    else if (event->button() == Qt::ForwardButton)
        m_workspace.navigator.goForward();
}

} // namespace gimlet
