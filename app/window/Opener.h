#pragma once

#include "preferences/Preferences.h"
#include "window/ExplorationKeeper.h"

#include <QPointer>
#include <QToolBar>

namespace gimlet {

/// Opens any kind of input, with the compiler and the flags of its project once the user has agreed to them.
class Opener {
    Q_DECLARE_TR_FUNCTIONS(Opener)

public:
    Opener(QMainWindow& window, Workspace& workspace, ExplorationKeeper& keeper, Preferences& preferences);

    /// It drops the text that is open. A failure with no message means that the user cancelled.
    std::optional<Failure> open(const Options& given);
    /// Brings back the user's own settings.
    void leaveProject();

    using LessonOpener = std::function<std::optional<Failure>(const Options&)>;
    void setLessonOpener(LessonOpener open) { m_openLesson = std::move(open); }

private:
    /// All that takes time: reading a large database or an exploration, and asking compilers what they are.
    struct Input {
        Options options;
        Result<std::optional<Project>> project;
        QString difference;
    };

    static Result<Input> read(const Options& given, const std::stop_token& stop);
    std::optional<Failure> openWithProject(const Input& input, const Project& project);
    bool mayUse(const QString& key, const Project& project);
    void useSettingsOf(const Options& options, const Project& project);

    QMainWindow& m_window;
    Document& m_document;
    Builder& m_builder;
    ExplorationKeeper& m_keeper;
    Preferences& m_preferences;
    LessonOpener m_openLesson;
    /// The user's own settings, while a project's are in their place.
    std::optional<BuildSettings> m_ownSettings;
    /// About the input that is open.
    QPointer<QToolBar> m_notice;
};

} // namespace gimlet
