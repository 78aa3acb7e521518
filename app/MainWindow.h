#pragma once

#include "app/FileDialogs.h"
#include "app/Panes.h"
#include "views/BuildBar.h"
#include "views/StatusLine.h"
#include "views/TimelineStrip.h"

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

    void setAppearance(std::optional<Appearance> appearance);
    void resetLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QToolBar* addStrip(const QString& name, QWidget* content);
    void restoreLayout();
    void showTitle();

    Workspace& m_workspace;
    Preferences& m_preferences;
    Appearance m_desktopAppearance;
    Panes m_panes;
    FileDialogs m_files;
    BuildBar* m_buildBar;
    TimelineStrip* m_timeline;
    StatusLine* m_status;
};

} // namespace gimlet
