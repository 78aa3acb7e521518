#include "window/FileDialogs.h"

#include "controls/Asking.h"
#include "process/Files.h"

#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace gimlet {

FileDialogs::FileDialogs(QMainWindow& window, Workspace& workspace, const Panes& panes, Preferences& preferences)
    : m_window(window), m_document(workspace.document), m_builder(workspace.builder), m_preferences(preferences),
      m_keeper(window, workspace, panes), m_opener(window, workspace, m_keeper, preferences)
{
}

void FileDialogs::report(const Failure& failure)
{
    if (!failure.message.isEmpty())
        ask(m_window, failure.message, QMessageBox::Ok, QMessageBox::Ok);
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
    m_opener.leaveProject();
    m_document.openScratch(name, {});
}

void FileDialogs::openExample(const QString& name)
{
    const std::optional<QByteArray> example = contentsOf(":/examples/"_L1 + name);
    if (!example || !mayDropText())
        return;
    m_opener.leaveProject();
    m_document.openScratch(name, *example);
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
        succeeded(m_opener.open({.input = path}));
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
    m_document.checkDisk();
    const QString overwrite =
        tr("%1 has changed on disk since it was opened. Save over those changes?").arg(m_document.fileName());
    if (m_document.isInConflict() &&
        ask(m_window, overwrite, QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    return succeeded(m_document.save());
}

bool FileDialogs::saveAs()
{
    if (m_document.dumps())
        return succeeded(m_document.save());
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
    const auto answer = ask(m_window, tr("Save the changes to %1?").arg(m_document.fileName()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace gimlet
