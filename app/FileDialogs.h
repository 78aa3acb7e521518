#pragma once

#include "app/Options.h"
#include "app/Preferences.h"
#include "workspace/Builder.h"
#include "workspace/Document.h"

#include <QCoreApplication>
#include <QWidget>

namespace gimlet {

/// Opening and saving, with the questions and messages that go with them. Nothing edited is dropped unasked.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    FileDialogs(QWidget& window, Document& document, Builder& builder, Preferences& preferences);

    void startNew(const QString& name);
    void openExample(const QString& name = QStringLiteral("sum.c"));
    void chooseAndOpen();
    void chooseAndOpenDumps();
    void open(const QString& path);
    /// With the compiler and flags of its project, once the user has agreed to them, and those of `options`.
    std::optional<Failure> openInput(const Options& options);
    void chooseCompiler(bool isBuildFolder);
    /// False if the text was not saved.
    bool save();
    bool saveAs();
    /// Asks about unsaved edits. False if the user wants to keep working on them.
    bool mayDropText();
    int ask(const QString& question, int buttons, int defaultButton);
    void leaveProject();

    using Opener = std::function<std::optional<Failure>(const Options&)>;
    void setLessonOpener(Opener open) { m_openLesson = std::move(open); }

private:
    bool succeeded(const std::optional<Failure>& failure);
    bool mayUse(const Project& project);

    QWidget& m_window;
    Document& m_document;
    Builder& m_builder;
    Preferences& m_preferences;
    Opener m_openLesson;
    /// The user's own settings, while a project's are in their place.
    std::optional<BuildSettings> m_ownSettings;
};

} // namespace gimlet
