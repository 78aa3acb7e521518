#include "app/FileDialogs.h"

#include <QFileDialog>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace gimlet {

FileDialogs::FileDialogs(QWidget& window, Document& document, Preferences& preferences)
    : m_window(window), m_document(document), m_preferences(preferences)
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
    if (mayDropText())
        m_document.openScratch(name, {});
}

void FileDialogs::openExample()
{
    QFile example(u":/examples/sum.c"_s);
    if (example.open(QIODevice::ReadOnly) && mayDropText())
        m_document.openScratch(u"sum.c"_s, example.readAll());
}

void FileDialogs::chooseAndOpen()
{
    const QString filter =
        tr("Source files (%1);;All files (*)").arg(u"*.c *.h *.i *.cc *.cpp *.cxx *.C *.hh *.hpp *.ii *.f *.f90"_s);
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open"), QFileInfo(m_document.absolutePath()).path(), filter);
    if (!path.isEmpty())
        open(path);
}

void FileDialogs::open(const QString& path)
{
    if (mayDropText())
        succeeded(m_document.open(path));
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
