#pragma once

#include "panes/AssemblyPane.h"
#include "panes/DiagnosticsPane.h"
#include "panes/ExplainPane.h"
#include "panes/FrontEndPane.h"
#include "panes/IrPane.h"
#include "panes/LiveRangesPane.h"
#include "panes/PassPane.h"
#include "panes/RegistersPane.h"
#include "panes/RunPane.h"
#include "panes/SideBySidePane.h"
#include "panes/SourcePane.h"
#include "panes/StagesPane.h"
#include "presenters/Workspace.h"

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
