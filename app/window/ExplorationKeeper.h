#pragma once

#include "commands/Options.h"
#include "session/ViewRestorer.h"
#include "window/Panes.h"

namespace gimlet {

/// Puts what the window shows into a saved exploration, and shows what one holds.
class ExplorationKeeper {
    Q_DECLARE_TR_FUNCTIONS(ExplorationKeeper)

public:
    ExplorationKeeper(QMainWindow& window, Workspace& workspace, const Panes& panes);

    /// The document has opened the exploration of `options`, and the builder has its settings.
    void show(const Options& options);

    /// A failure with no message means that the user cancelled.
    std::optional<Failure> save(const QString& path);

private:
    QMainWindow& m_window;
    Workspace& m_workspace;
    const Panes& m_panes;
    ViewRestorer m_restorer;
};

} // namespace gimlet
