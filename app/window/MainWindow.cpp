#include "window/MainWindow.h"

#include "bars/CompareBar.h"
#include "bars/NoticeBar.h"
#include "painting/Zoom.h"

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

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.isEmpty() ? QString() : urls.front().toLocalFile();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, Preferences& preferences)
    : m_workspace(workspace), m_preferences(preferences), m_desktopAppearance(appearanceOf(QApplication::palette())),
      m_panes(*this, workspace), m_files(*this, workspace, m_panes, preferences),
      m_recovery(*this, workspace.document, m_files, preferences.draftFolder()),
      m_buildBar(new BuildBar(workspace.builder, workspace.navigator)),
      m_timeline(new TimelineStrip(workspace.timeline)),
      m_status(new StatusLine(workspace.builder, workspace.navigator))
{
    applyLook();
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setStatusBar(m_status);
    // In large type the bar is squeezed, since it would make the window wider than the screen.
    m_buildBar->setMinimumWidth(1);
    m_buildStrip = addStrip(u"build"_s, m_buildBar);
    addToolBarBreak();
    auto* cover = new QLabel(tr("The timeline of passes comes back when you reveal the answer."));
    cover->setAlignment(Qt::AlignCenter);
    cover->setForegroundRole(QPalette::PlaceholderText);
    m_timelinePages->addWidget(m_timeline);
    m_timelinePages->addWidget(cover);
    m_timelineStrip = addStrip(u"timeline"_s, m_timelinePages);
    addToolBarBreak();
    auto* compareBar = new CompareBar(workspace.comparer);
    m_compareStrip = addStrip(u"comparison"_s, compareBar);
    restoreLayout();
    showBars();
    connect(&workspace.comparer, &Comparer::changed, this, &MainWindow::showBars);
    connect(compareBar, &CompareBar::sideBySideRequested, this, [this] { m_panes.toggleSideBySide(); });

    connect(m_panes.source, &SourcePane::compileRequested, this, [this](const QString& path) { m_files.open(path); });
    connect(&workspace.document, &Document::opened, this,
            [this] { m_buildBar->allowSettings(!m_workspace.document.dumps()); });
    connect(m_timeline, &TimelineStrip::stageChosen, this, [this](Landmark landmark) { m_panes.open(landmark); });
    workspace.builder.setAddedCompilers(preferences.compilers());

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
    m_arranger.restore(layout);
}

void MainWindow::recover()
{
    if (const std::optional<Failure> damage = m_preferences.repair())
        new NoticeBar(*this, damage->message);
    m_recovery.offerDrafts();
}

void MainWindow::resetLayout()
{
    m_arranger.reset();
}

void MainWindow::showBars()
{
    const bool welcomes = m_arranger.isLentTo(Arranger::Borrower::Welcome);
    m_buildStrip->setVisible(!welcomes);
    m_timelineStrip->setVisible(!welcomes);
    m_compareStrip->setVisible(!welcomes && m_workspace.comparer.isActive());
    m_status->setVisible(!welcomes);
    m_timelinePages->setCurrentIndex(m_classroom.player().isAsking() ? 1 : 0);
}

Preferences::Screen MainWindow::screenInUse() const
{
    return m_presentation.isOn() ? Preferences::Screen::Projector : Preferences::Screen::Desk;
}

double MainWindow::wantedZoom() const
{
    return m_preferences.zoom(screenInUse())
        .value_or(m_presentation.isOn() ? projectorZoom(screen()->size().width()) : 1);
}

void MainWindow::zoomBy(int direction)
{
    const double factor = nextZoom(wantedZoom(), direction);
    m_preferences.setZoom(screenInUse(), direction == 0 ? std::nullopt : std::optional(factor));
    applyLook();
}

void MainWindow::applyLook()
{
    setZoom(wantedZoom());
    const QPalette palette = paletteFor(m_preferences.appearance().value_or(m_desktopAppearance),
                                        m_presentation.isOn() ? Contrast::High : Contrast::Normal);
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
    if (!event->isAccepted())
        return;
    m_recovery.giveUpEdits();
    Preferences::Layout layout = m_arranger.ownLayout();
    layout.geometry = m_presentation.ownGeometry();
    m_preferences.setLayout(layout);
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    m_arranger.shareOutRoom();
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
