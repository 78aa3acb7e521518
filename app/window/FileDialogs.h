#pragma once

#include "exports/Format.h"
#include "session/Builder.h"
#include "session/Document.h"
#include "window/Opener.h"

#include <QCoreApplication>
#include <QWidget>

namespace gimlet {

/// Opening and saving, with the questions and messages that go with them. Nothing edited is dropped unasked.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    FileDialogs(QMainWindow& window, Workspace& workspace, const Panes& panes, Preferences& preferences);

    void startNew(const QString& name);
    void openExample(const QString& name = QStringLiteral("sum.c"));
    void chooseAndOpen();
    void chooseAndOpenDumps();
    void open(const QString& path);
    [[nodiscard]] Opener& opener() { return m_opener; }
    void chooseCompiler(bool isBuildFolder);
    /// False if the text was not saved. That of an exploration goes back into the exploration.
    bool save();
    bool saveAs();
    bool saveExplorationAs();
    /// Suggests the document's name with `suffix` after it. The path has the ending of one of `formats`, or is empty.
    QString chooseOutput(const QString& title, const QString& suffix, const QList<Format>& formats);
    void report(const Failure& failure);
    /// Asks about unsaved edits. False if the user wants to keep working on them.
    bool mayDropText();

private:
    bool succeeded(const std::optional<Failure>& failure);
    bool saveExploration(const QString& path);
    /// Where the document is, or the exploration that it is from, without the ending.
    [[nodiscard]] QString stem() const;

    QWidget& m_window;
    Document& m_document;
    Builder& m_builder;
    Preferences& m_preferences;
    ExplorationKeeper m_keeper;
    Opener m_opener;
};

} // namespace gimlet
