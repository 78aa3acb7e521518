#pragma once

#include "builds/Explorer.h"
#include "links/FunctionOutline.h"
#include "links/Links.h"
#include "session/CompilerWatcher.h"
#include "session/Document.h"
#include "source/BuildSettings.h"
#include "source/LatestJob.h"

namespace gimlet {

enum class BuildState {
    Working,
    UpToDate,
    /// The last run gave nothing to show. What is shown, if anything, is from an earlier one.
    Broken,
    /// What is shown is what GCC dumped before it died.
    Crashed,
};

struct CompilerChoice {
    QString name;
    QString title;
    /// Its version, host, target and path.
    QString details;
};

/// Keeps what the window shows up to date with the document, the settings and the chosen function.
class Builder : public QObject {
    Q_OBJECT

public:
    Builder(Document& document, const QString& cacheFolder);
    ~Builder() override { stopWork(); }

    [[nodiscard]] const BuildSettings& settings() const { return m_settings; }
    void setSettings(const BuildSettings& settings);

    /// Compilers that the user has added, to be offered beside those that are installed.
    void setAddedCompilers(const QStringList& names);
    /// By symbol, signature or source name.
    void showFunction(const std::string& name);
    /// Shows the function at this byte of the document, unless it is shown already.
    void followCaret(int offset);
    /// The document with the settings as they are now. The failure is in the flags.
    Result<Build> presentBuild();
    /// Compiles again, whatever is remembered.
    void rebuild();
    void cancel();
    void setTypingPause(std::chrono::milliseconds pause) { m_typingPause = pause; }

    [[nodiscard]] BuildState state() const { return m_state; }
    [[nodiscard]] QString statusText() const;
    [[nodiscard]] bool hasProblem() const { return !m_problem.isEmpty(); }
    /// Whether what is shown is from another text or other settings than the present ones.
    [[nodiscard]] bool isStale() const { return m_stale; }
    [[nodiscard]] bool showsOldResult() const { return m_stale && m_shown; }
    [[nodiscard]] bool isBusy() const { return m_state == BuildState::Working; }
    /// What is shown rests on shortcuts, and the plain compile has not agreed to it yet.
    [[nodiscard]] bool isUnchecked() const { return m_shown && !m_shown->isChecked; }
    [[nodiscard]] bool isChecking() const { return m_checkJob.isRunning(); }
    /// Whether anything is being prepared for later.
    [[nodiscard]] bool isPreparing() const { return m_headerJob.isRunning() || m_prefetchJob.isRunning(); }
    [[nodiscard]] Explorer& explorer() { return m_explorer; }

    [[nodiscard]] QList<CompilerChoice> compilers() const;
    /// A language with a front end of its own leaves no choice, and the chosen compiler waits for the next file.
    [[nodiscard]] QString compilerInUse() const;
    void chooseCompiler(const QString& name);

    /// What the panes show: the last run that had dumps. Either can be null.
    [[nodiscard]] const CompilationPtr& compilation() const { return m_shown; }
    [[nodiscard]] const LinksPtr& links() const { return m_links; }
    [[nodiscard]] Language shownLanguage() const
    {
        return (m_shown ? m_shown->build.source : m_document.source())->language();
    }
    [[nodiscard]] const OutlinePtr& outline() const { return m_outline; }
    /// The last run, whatever became of it; null if GCC has not been tried.
    [[nodiscard]] const CompilationPtr& lastRun() const { return m_lastRun; }
    /// Why there is no function to show.
    [[nodiscard]] QString placeholder() const;

Q_SIGNALS:
    void settingsChanged();
    void compilersChanged();
    void stateChanged();
    void runFinished();
    void shownChanged();

private:
    struct Answer {
        Exploration exploration;
        LinksPtr links;
        /// Why the function that was asked for by name is not the one shown.
        QString complaint;
        OutlinePtr outline;
    };

    static Answer answer(Explorer& explorer, const Build& build, FunctionQuery query, const std::stop_token& stop);
    static Answer linked(Exploration exploration, const std::stop_token& stop);
    [[nodiscard]] bool offersCompilers() const;
    void searchForCompilers();
    void stopWork();
    void invalidate();
    void startSoon();
    void start();
    void followUp(const Exploration& exploration);
    void watchHeaders();
    void accept(Answer answer);
    void setState(BuildState state, const QString& problem = {});

    Document& m_document;
    BuildSettings m_settings;
    FunctionQuery m_query;
    BuildState m_state = BuildState::UpToDate;
    QString m_problem;
    bool m_stale = false;
    bool m_forgetsResults = false;
    CompilationPtr m_shown;
    CompilationPtr m_lastRun;
    LinksPtr m_links;
    OutlinePtr m_outline;
    std::chrono::milliseconds m_typingPause{300};
    QTimer m_pause;
    QFileSystemWatcher m_headers;
    CompilerWatcher m_compilerWatcher;
    /// What the headers that are being prepared are for.
    QByteArray m_preparedFor;
    QStringList m_addedCompilers;
    QList<CompilerChoice> m_compilers;
    Explorer m_explorer;
    LatestJob m_compilerSearch;
    LatestJob m_headerJob;
    LatestJob m_prefetchJob;
    LatestJob m_checkJob;
    LatestJob m_job;
};

} // namespace gimlet
