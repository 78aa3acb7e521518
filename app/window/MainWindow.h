#pragma once

#include "bars/BuildBar.h"
#include "bars/StatusLine.h"
#include "bars/TimelineStrip.h"
#include "window/Arranger.h"
#include "window/Classroom.h"
#include "window/FileDialogs.h"
#include "window/Panes.h"
#include "window/Presentation.h"
#include "window/Recovery.h"

#include <QStackedWidget>

namespace gimlet {

/// Holds the views of one workspace, which must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, Preferences& preferences);

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] Preferences& preferences() const { return m_preferences; }
    [[nodiscard]] const Panes& panes() const { return m_panes; }
    [[nodiscard]] FileDialogs& files() { return m_files; }
    [[nodiscard]] BuildBar& buildBar() const { return *m_buildBar; }
    [[nodiscard]] TimelineStrip& timeline() const { return *m_timeline; }
    [[nodiscard]] StatusLine& statusLine() const { return *m_status; }
    [[nodiscard]] Arranger& arranger() { return m_arranger; }
    [[nodiscard]] Classroom& classroom() { return m_classroom; }
    [[nodiscard]] Presentation& presentation() { return m_presentation; }

    /// Takes up the theme and the zoom of the preferences, for the desk or for a presentation.
    void applyLook();
    /// A step larger or smaller, or with 0, the usual size.
    void zoomBy(int direction);
    /// Shows those of the bars around the panes that the welcome page or a lesson leaves.
    void showBars();
    void resetLayout();
    /// Tells of damaged settings, and offers the unsaved edits of a Gimlet that was killed.
    void recover();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolBar* addStrip(const QString& name, QWidget* content);
    void restoreLayout();
    void showTitle();
    [[nodiscard]] Preferences::Screen screenInUse() const;
    [[nodiscard]] double wantedZoom() const;

    Workspace& m_workspace;
    Preferences& m_preferences;
    Appearance m_desktopAppearance;
    Panes m_panes;
    FileDialogs m_files;
    Recovery m_recovery;
    BuildBar* m_buildBar;
    TimelineStrip* m_timeline;
    StatusLine* m_status;
    /// The timeline, or the words that stand in for it while it would give away an answer.
    QStackedWidget* m_timelinePages = new QStackedWidget;
    QToolBar* m_buildStrip = nullptr;
    QToolBar* m_timelineStrip = nullptr;
    QToolBar* m_compareStrip = nullptr;
    Arranger m_arranger{*this, m_panes};
    Classroom m_classroom{*this};
    Presentation m_presentation{*this};
};

} // namespace gimlet
