#pragma once

#include "panes/Pane.h"
#include "presenters/SourcePresenter.h"

#include <QTreeWidget>

namespace gimlet {

/// GCC's errors, warnings and notes as a list.
class DiagnosticsPane : public Pane {
    Q_OBJECT

public:
    explicit DiagnosticsPane(SourcePresenter& presenter);

    void perform(EditVerb verb) override;

private:
    void showContent();
    void goTo(int index);

    SourcePresenter& m_presenter;
    QTreeWidget* m_list = new QTreeWidget;
    bool m_hadErrors = false;
};

} // namespace gimlet
