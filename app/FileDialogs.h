#pragma once

#include "app/Preferences.h"
#include "workspace/Document.h"

#include <QCoreApplication>
#include <QWidget>

namespace gimlet {

/// Opening and saving, with the questions and messages that go with them. Nothing edited is dropped unasked.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    FileDialogs(QWidget& window, Document& document, Preferences& preferences);

    void startNew(const QString& name);
    void openExample();
    void chooseAndOpen();
    void open(const QString& path);
    /// False if the text was not saved.
    bool save();
    bool saveAs();
    /// Asks about unsaved edits. False if the user wants to keep working on them.
    bool mayDropText();

private:
    bool succeeded(const std::optional<Failure>& failure);
    int ask(const QString& question, int buttons, int defaultButton);

    QWidget& m_window;
    Document& m_document;
    Preferences& m_preferences;
};

} // namespace gimlet
