#include "app/FileDialogs.h"
#include "app/Commands.h"
#include "lessons/LessonReader.h"
#include "workspace/DumpImport.h"

#include <QFileDialog>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace gimlet {

FileDialogs::FileDialogs(QWidget& window, Document& document, Builder& builder, Preferences& preferences)
    : m_window(window), m_document(document), m_builder(builder), m_preferences(preferences)
{
}

int FileDialogs::ask(const QString& question, int buttons, int defaultButton)
{
    QMessageBox box(QMessageBox::Warning, u"Gimlet"_s, question, QMessageBox::StandardButtons(buttons), &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::StandardButton(defaultButton));
    return box.exec();
}

bool FileDialogs::succeeded(const std::optional<Failure>& failure)
{
    if (failure)
        ask(failure->message, QMessageBox::Ok, QMessageBox::Ok);
    else
        m_preferences.addRecentFile(m_document.absolutePath());
    return !failure;
}

void FileDialogs::startNew(const QString& name)
{
    if (!mayDropText())
        return;
    leaveProject();
    m_document.openScratch(name, {});
}

void FileDialogs::openExample(const QString& name)
{
    QFile example(":/examples/"_L1 + name);
    if (!example.open(QIODevice::ReadOnly) || !mayDropText())
        return;
    leaveProject();
    m_document.openScratch(name, example.readAll());
}

void FileDialogs::chooseAndOpen()
{
    const QString filter = tr("Source files (%1);;All files (*)")
                               .arg(u"*.c *.h *.i *.cc *.cpp *.cxx *.C *.hh *.hpp *.ii *.f *.f90 *.md"_s);
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open"), QFileInfo(m_document.absolutePath()).path(), filter);
    if (!path.isEmpty())
        open(path);
}

void FileDialogs::chooseAndOpenDumps()
{
    if (const QString path = QFileDialog::getExistingDirectory(&m_window, tr("Open a Folder of Dumps"));
        !path.isEmpty())
        open(path);
}

void FileDialogs::open(const QString& path)
{
    if (mayDropText())
        succeeded(openInput({.input = path}));
}

bool FileDialogs::mayUse(const Project& project)
{
    const QStringList items = project.needsConsent();
    if (const std::optional<bool> known = m_preferences.consent(project.database, items))
        return *known;
    const QString question =
        tr("%1\n\nAllow it? If not, the file opens without it. The answer is remembered for this project.");
    const bool given = ask(question.arg(describeConsent(project.database, items)), QMessageBox::Yes | QMessageBox::No,
                           QMessageBox::No) == QMessageBox::Yes;
    m_preferences.setConsent(project.database, items, given);
    return given;
}

void FileDialogs::leaveProject()
{
    if (const std::optional<BuildSettings> own = std::exchange(m_ownSettings, std::nullopt))
        m_builder.setSettings(*own);
}

std::optional<Failure> FileDialogs::openInput(const Options& options)
{
    if (namesLesson(options.input))
        return m_openLesson(options);
    if (namesDumps(options.input)) {
        const Result<Build> dumps = findDumps(options.input);
        if (!dumps)
            return dumps.failure();
        leaveProject();
        m_document.openDumps(*dumps);
        return std::nullopt;
    }
    Result<std::optional<Project>> found = options.project();
    if (!found)
        return found.failure();
    std::optional<Project>& project = *found;
    if (!project) {
        std::optional<Failure> failure = m_document.open(options.input);
        if (!failure)
            leaveProject();
        return failure;
    }
    if (!options.trust && !options.screenshot.isEmpty() && !project->needsConsent().isEmpty())
        return needsTrust(project->database, project->needsConsent());
    if (!options.trust && !mayUse(*project))
        project = project->withoutConsent();
    if (std::optional<Failure> failure = m_document.open(project->path, project->folder))
        return failure;
    BuildSettings settings{options.compilerFor(project)};
    settings.setFlags(options.flagsFor(project));
    m_ownSettings = m_ownSettings.value_or(m_builder.settings());
    m_builder.setSettings(settings);
    return std::nullopt;
}

void FileDialogs::chooseCompiler(bool isBuildFolder)
{
    BuildSettings settings = m_builder.settings();
    settings.compiler = isBuildFolder ? QFileDialog::getExistingDirectory(&m_window, tr("GCC Build Folder"))
                                      : QFileDialog::getOpenFileName(&m_window, tr("GCC Driver"));
    if (settings.compiler.isEmpty())
        return;
    m_preferences.addCompiler(settings.compiler);
    m_builder.setAddedCompilers(m_preferences.compilers());
    m_builder.setSettings(settings);
}

bool FileDialogs::save()
{
    if (m_document.absolutePath().isEmpty())
        return saveAs();
    const QString overwrite =
        tr("%1 has changed on disk since it was opened. Save over those changes?").arg(m_document.fileName());
    if (m_document.isInConflict() &&
        ask(overwrite, QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    return succeeded(m_document.save());
}

bool FileDialogs::saveAs()
{
    const QString suggestion = m_document.absolutePath().isEmpty() ? m_document.fileName() : m_document.absolutePath();
    const QString path = QFileDialog::getSaveFileName(&m_window, tr("Save As"), suggestion);
    return !path.isEmpty() && succeeded(m_document.saveAs(path));
}

bool FileDialogs::mayDropText()
{
    if (!m_document.isModified())
        return true;
    const int answer = ask(tr("Save the changes to %1?").arg(m_document.fileName()),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace gimlet
