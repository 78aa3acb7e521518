#pragma once

#include "app/ExplorationKeeper.h"
#include "app/Options.h"
#include "app/Preferences.h"
#include "exports/Format.h"
#include "workspace/Builder.h"
#include "workspace/Document.h"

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
    /// With the compiler and flags of its project, once the user has agreed to them, and those that are given.
    std::optional<Failure> openInput(const Options& given);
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
    int ask(const QString& question, int buttons, int defaultButton);
    void leaveProject();

    using Opener = std::function<std::optional<Failure>(const Options&)>;
    void setLessonOpener(Opener open) { m_openLesson = std::move(open); }

private:
    bool succeeded(const std::optional<Failure>& failure);
    bool saveExploration(const QString& path);
    /// Where the document is, or the exploration that it is from, without the ending.
    [[nodiscard]] QString stem() const;

    bool mayUse(const Project& project, const OpenedExplorationPtr& exploration);
    std::optional<Failure> openWithProject(const Options& options, Project project);

    QWidget& m_window;
    Document& m_document;
    Builder& m_builder;
    Preferences& m_preferences;
    ExplorationKeeper m_keeper;
    Opener m_openLesson;
    /// The user's own settings, while a project's are in their place.
    std::optional<BuildSettings> m_ownSettings;
};

} // namespace gimlet
