#pragma once

#include "contents/SourceEditor.h"
#include "controls/FindBar.h"
#include "panes/Pane.h"

namespace gimlet {

class SourcePane : public Pane {
    Q_OBJECT

public:
    SourcePane(Document& document, SourcePresenter& presenter, SourceNotes& notes);

    void perform(EditVerb verb) override;
    void openFindBar(bool withReplacement);
    [[nodiscard]] SourceEditor& editor() const { return *m_editor; }

Q_SIGNALS:
    /// For the source of foreign dumps.
    void compileRequested(const QString& path);

private:
    void showState();
    void find(const QString& text, int direction, bool staysOnMatch);
    void replace(const QString& text, const QString& replacement);

    Document& m_document;
    SourceEditor* m_editor;
    FindBar* m_findBar = new FindBar;
    FlatButton* m_reload;
    FlatButton* m_keep;
    FlatButton* m_compile;
};

} // namespace gimlet
