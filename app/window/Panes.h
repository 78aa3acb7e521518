#pragma once

#include "presenters/Workspace.h"
#include "views/AssemblyPane.h"
#include "views/DiagnosticsPane.h"
#include "views/ExplainPane.h"
#include "views/FrontEndPane.h"
#include "views/IrPane.h"
#include "views/LiveRangesPane.h"
#include "views/PassPane.h"
#include "views/RegistersPane.h"
#include "views/RunPane.h"
#include "views/SideBySidePane.h"
#include "views/SourcePane.h"
#include "views/StagesPane.h"

#include <QCoreApplication>
#include <QMainWindow>

namespace gimlet {

/// The window's docks and where they go.
class Panes {
    Q_DECLARE_TR_FUNCTIONS(Panes)

public:
    Panes(QMainWindow& window, Workspace& workspace);

    [[nodiscard]] QList<Pane*> all() const;
    /// The pane that has the keyboard, or else the source.
    [[nodiscard]] Pane& focused() const;
    void focusNext(int direction) const;

    void resetLayout() const;
    /// Opens a second pane beside the first, pinned to the pass that the first shows now.
    void openSecond(Form form) const;
    /// Opens it with room to read, or closes it.
    void toggleSideBySide() const;
    void openStage(Stage stage) const;
    void openFrontEnd(FrontEndStep step) const;
    void open(Landmark landmark) const;
    void openLiveRanges() const { openWithRoom(*liveRanges); }
    void openPattern() const { openWithRoom(*pattern); }
    [[nodiscard]] QVariantMap options() const;
    void setOptions(const QVariantMap& options) const;

    SourcePane* const source;
    IrPane* const gimple;
    IrPane* const secondGimple;
    IrPane* const rtl;
    IrPane* const secondRtl;
    AssemblyPane* const assembly;
    PassPane* const pass;
    DiagnosticsPane* const diagnostics;
    ListingPane* const log;
    ListingPane* const remarks;
    ListingPane* const history;
    ListingPane* const header;
    SideBySidePane* const sideBySide;
    StagesPane* const stages;
    FrontEndPane* const frontEnd;
    RunPane* const run;
    RegistersPane* const registers;
    ListingPane* const stack;
    ExplainPane* const explain;
    LiveRangesPane* const liveRanges;
    ListingPane* const pattern;

private:
    void showTabs() const;
    void openWithRoom(Pane& pane) const;

    QMainWindow& m_window;
    Workspace& m_workspace;
};

} // namespace gimlet
