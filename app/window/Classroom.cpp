#include "window/Classroom.h"

#include "commands/Commands.h"
#include "controls/Asking.h"
#include "lessons/LessonReader.h"
#include "lessons/Requirements.h"
#include "window/MainWindow.h"

#include <QDir>
#include <QFileDialog>

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

using Borrower = Arranger::Borrower;

constexpr qsizetype recentFilesShown = 6;

WelcomePane::Section lessonSection(FileDialogs& files)
{
    WelcomePane::Section section{Classroom::tr("Lessons"), {}};
    for (const auto& [path, title, summary] : builtInLessons())
        section.entries.push_back({title, summary, [&files, path = path] { files.open(path); }});
    return section;
}

/// An example's first line says what it shows.
WelcomePane::Section exampleSection(FileDialogs& files)
{
    WelcomePane::Section section{Classroom::tr("Examples"), {}};
    for (const QFileInfo& example : QDir(u":/examples"_s).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(example.filePath());
        QString comment = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()) : QString();
        section.entries.push_back({example.fileName(), comment.remove(QRegularExpression(u"^(//|#)"_s)).trimmed(),
                                   [&files, name = example.fileName()] { files.openExample(name); }});
    }
    return section;
}

WelcomePane::Section fileSection(FileDialogs& files, const Preferences& preferences)
{
    WelcomePane::Section section{
        Classroom::tr("Your Files"),
        {{Classroom::tr("Open…"), Classroom::tr("A source file or a lesson"), [&files] { files.chooseAndOpen(); }},
         {Classroom::tr("New C File"), Classroom::tr("It compiles as you type"),
          [&files] { files.startNew(u"untitled.c"_s); }}}};
    for (const QString& path : preferences.recentFiles().mid(0, recentFilesShown))
        section.entries.push_back(
            {QFileInfo(path).fileName(), QFileInfo(path).path(), [&files, path] { files.open(path); }});
    return section;
}

} // namespace

Classroom::Classroom(MainWindow& window)
    : m_window(window), m_player(window.workspace(), [&window] { return window.files().mayDropText(); }),
      m_pane(new LessonPane(m_player)), m_welcome(new WelcomePane)
{
    for (Pane* pane : std::initializer_list<Pane*>{m_pane, m_welcome}) {
        pane->setParent(&window);
        pane->hide();
    }
    window.files().opener().setLessonOpener([this](const Options& options) { return open(options); });
    connect(&m_player, &LessonPlayer::pageChanged, this, &Classroom::showPage);
    connect(&window.workspace().document, &Document::opened, this, &Classroom::closeWelcome);
    connect(m_welcome, &WelcomePane::closed, this, &Classroom::closeWelcome);
    connect(m_pane, &LessonPane::finished, this, [this] {
        showWelcome();
        m_player.close();
    });
}

/// The pane reads from the player, so it cannot wait for the window to delete it.
Classroom::~Classroom()
{
    delete m_pane;
}

void Classroom::showWelcome()
{
    FileDialogs& files = m_window.files();
    m_welcome->setContent(lessonSection(files), {exampleSection(files), fileSection(files, m_window.preferences())});
    m_window.arranger().lend(Borrower::Welcome, {{m_welcome->objectName()}});
    m_window.showBars();
    m_welcome->widget()->setFocus();
}

void Classroom::closeWelcome()
{
    if (!m_window.arranger().isLentTo(Borrower::Welcome))
        return;
    m_window.arranger().takeBack(Borrower::Welcome);
    m_window.showBars();
    m_window.timeline().setFocus();
}

void Classroom::showPage()
{
    for (GraphView* graph : m_window.findChildren<GraphView*>())
        graph->setKeepsPlace(!m_player.lesson());
    if (m_player.lesson())
        m_window.arranger().lend(Borrower::Lesson, PaneColumns{{m_pane->objectName()}} + m_player.panes());
    else
        m_window.arranger().takeBack(Borrower::Lesson);
    m_window.showBars();
}

void Classroom::chooseAndOpen()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open a Lesson"), {}, tr("Lessons (%1)").arg("*.md"_L1));
    if (!path.isEmpty())
        m_window.files().open(path);
}

/// Only a yes is remembered: after a no, the lesson could never be opened again.
bool Classroom::mayUse(const Lesson& lesson, const QStringList& items)
{
    if (m_window.preferences().consent(lesson.path, items).value_or(false))
        return true;
    const QString question = tr("%1\n\nAllow it? If not, the lesson stays closed. A yes is remembered for this file.");
    if (ask(m_window, question.arg(describeConsent(lesson.path, items)), QMessageBox::Yes | QMessageBox::No,
            QMessageBox::No) != QMessageBox::Yes)
        return false;
    m_window.preferences().setConsent(lesson.path, items, true);
    return true;
}

std::optional<Failure> Classroom::open(const Options& options)
{
    Result<Lesson> lesson = readLesson(QFileInfo(options.input).absoluteFilePath());
    if (!lesson)
        return lesson.failure();
    if (const QStringList items = needsConsent(*lesson); !items.isEmpty() && !options.trust) {
        if (!options.screenshot.isEmpty())
            return needsTrust(lesson->path, items);
        if (!mayUse(*lesson, items))
            return std::nullopt;
    }
    if (!builtInLessonPaths().contains(lesson->path))
        m_window.preferences().addRecentFile(lesson->path);
    m_window.files().opener().leaveProject();
    // The user's layout is put aside before the first page changes the forms of the panes.
    m_window.arranger().lend(Borrower::Lesson, {{m_pane->objectName()}});
    m_player.open(std::move(*lesson));
    m_pane->widget()->setFocus();
    return std::nullopt;
}

} // namespace gimlet
