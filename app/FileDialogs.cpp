#include "app/FileDialogs.h"
#include "app/Commands.h"
#include "app/ExplorationInput.h"
#include "lessons/LessonReader.h"
#include "workspace/DumpImport.h"
#include "workspace/OpenedExploration.h"

#include <QFileDialog>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace gimlet {

FileDialogs::FileDialogs(QMainWindow& window, Workspace& workspace, const Panes& panes, Preferences& preferences)
    : m_window(window), m_document(workspace.document), m_builder(workspace.builder), m_preferences(preferences),
      m_keeper(window, workspace, panes)
{
}

int FileDialogs::ask(const QString& question, int buttons, int defaultButton)
{
    QMessageBox box(QMessageBox::Warning, u"Gimlet"_s, question, QMessageBox::StandardButtons(buttons), &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::StandardButton(defaultButton));
    return box.exec();
}

void FileDialogs::report(const Failure& failure)
{
    if (!failure.message.isEmpty())
        ask(failure.message, QMessageBox::Ok, QMessageBox::Ok);
}

bool FileDialogs::succeeded(const std::optional<Failure>& failure)
{
    if (failure)
        report(*failure);
    else
        m_preferences.addRecentFile(m_document.origin());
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
    const QString filter =
        tr("Source files, lessons and explorations (%1);;All files (*)")
            .arg(u"*.c *.h *.i *.cc *.cpp *.cxx *.C *.hh *.hpp *.ii *.f *.f90 *.tiny *.hello *.md *.gimlet"_s);
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open"), QFileInfo(m_document.origin()).path(), filter);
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

bool FileDialogs::mayUse(const Project& project, const OpenedExplorationPtr& exploration)
{
    // Another exploration may come under the same name, and the same flag would then load other files.
    const QString key = project.database + (exploration ? exploration->contentDigest() : QString());
    const QStringList items = project.needsConsent();
    if (const std::optional<bool> known = m_preferences.consent(key, items))
        return *known;
    const QString question =
        tr("%1\n\nAllow it? If not, the file opens without it. The answer is remembered for this project.");
    const bool given = ask(question.arg(describeConsent(project.database, items)), QMessageBox::Yes | QMessageBox::No,
                           QMessageBox::No) == QMessageBox::Yes;
    m_preferences.setConsent(key, items, given);
    return given;
}

void FileDialogs::leaveProject()
{
    if (const std::optional<BuildSettings> own = std::exchange(m_ownSettings, std::nullopt))
        m_builder.setSettings(*own);
}

std::optional<Failure> FileDialogs::openInput(const Options& given)
{
    if (namesLesson(given.input))
        return m_openLesson(given);
    if (!namesExploration(given.input) && namesDumps(given.input)) {
        const Result<Build> dumps = findDumps(given.input);
        if (!dumps)
            return dumps.failure();
        leaveProject();
        m_document.openDumps(*dumps);
        return std::nullopt;
    }
    const Result<Options> options = withExploration(given);
    const Result<std::optional<Project>> found = options ? options->project() : options.failure();
    if (!found)
        return found.failure();
    if (*found)
        return openWithProject(*options, **found);
    std::optional<Failure> failure = m_document.open(given.input);
    if (!failure)
        leaveProject();
    return failure;
}

std::optional<Failure> FileDialogs::openWithProject(const Options& options, Project project)
{
    if (!options.trust && !options.screenshot.isEmpty() && !project.needsConsent().isEmpty())
        return needsTrust(project.database, project.needsConsent());
    QStringList refused;
    if (!options.trust && !mayUse(project, options.exploration)) {
        refused = project.needsConsent();
        project = project.withoutConsent();
    }
    if (options.exploration)
        m_document.openSaved(options.exploration);
    else if (std::optional<Failure> failure = m_document.open(project.path, project.folder))
        return failure;
    BuildSettings settings{options.compilerFor(project)};
    settings.setFlags(options.flagsFor(project));
    m_ownSettings = m_ownSettings.value_or(m_builder.settings());
    m_builder.setSettings(settings);
    if (options.exploration)
        m_keeper.show(options, refused);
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
    if (m_document.exploration())
        return saveExploration(m_document.origin());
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
    // The name that an exploration gives its source is a stranger's choice.
    const QString suggestion = m_document.exploration() ? stem() + u'.' + QFileInfo(m_document.fileName()).suffix()
                               : m_document.absolutePath().isEmpty() ? m_document.fileName()
                                                                     : m_document.absolutePath();
    const QString path = QFileDialog::getSaveFileName(&m_window, tr("Save As"), suggestion);
    return !path.isEmpty() && succeeded(m_document.saveAs(path));
}

QString FileDialogs::stem() const
{
    const QFileInfo file(m_document.origin().isEmpty() ? m_document.fileName() : m_document.origin());
    return file.absoluteDir().filePath(file.completeBaseName());
}

QString FileDialogs::chooseOutput(const QString& title, const QString& suffix, const QList<Format>& formats)
{
    // In the order of `Format`.
    const QStringList names{tr("SVG picture"),    tr("PNG picture"), tr("PDF document"),
                            tr("Graphviz graph"), tr("Web page"),    tr("Gimlet exploration")};
    QStringList filters;
    for (const Format format : formats)
        filters << u"%1 (*.%2)"_s.arg(names[int(format)], endingOf(format));
    QFileDialog dialog(&m_window, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(endingOf(formats.front()));
    dialog.selectFile(stem() + suffix + u'.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
        dialog.setDefaultSuffix(endingOf(formats.value(filters.indexOf(filter), formats.front())));
    });
    QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    if (const std::optional<Format> format = formatOf(path); path.isEmpty() || (format && formats.contains(*format)))
        return path;
    report({tr("The ending of %1 is none of these: %2.").arg(QFileInfo(path).fileName(), filters.join(", "_L1))});
    return {};
}

bool FileDialogs::saveExplorationAs()
{
    const QString path = chooseOutput(tr("Save the Exploration"), {}, {Format::Exploration});
    return !path.isEmpty() && saveExploration(path);
}

bool FileDialogs::saveExploration(const QString& path)
{
    const std::optional<Failure> failure = m_keeper.save(path);
    failure ? report(*failure) : m_preferences.addRecentFile(path);
    return !failure;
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
