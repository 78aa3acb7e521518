#pragma once

#include "app/Options.h"
#include "app/Panes.h"
#include "workspace/ViewRestorer.h"

#include <QPointer>
#include <QToolBar>

namespace gimlet {

/// Puts what the window shows into a saved exploration, and shows what one holds.
class ExplorationKeeper {
    Q_DECLARE_TR_FUNCTIONS(ExplorationKeeper)

public:
    ExplorationKeeper(QMainWindow& window, Workspace& workspace, const Panes& panes);

    /// The document has opened the exploration of `options`, and the builder has its settings. `refused` is what the
    /// user did not allow.
    void show(const Options& options, const QStringList& refused);

    /// A failure with no message means that the user cancelled.
    std::optional<Failure> save(const QString& path);

private:
    QMainWindow& m_window;
    Workspace& m_workspace;
    const Panes& m_panes;
    ViewRestorer m_restorer;
    QPointer<QToolBar> m_notice;
};

} // namespace gimlet
