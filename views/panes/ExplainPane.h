#pragma once

#include "panes/Pane.h"
#include "presenters/ExplainPresenter.h"

#include <QTextBrowser>

namespace gimlet {

/// What the selected statement, insn or instruction does, and what its parts mean.
class ExplainPane : public Pane {
    Q_OBJECT

public:
    explicit ExplainPane(ExplainPresenter& presenter);

    void perform(EditVerb verb) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void showContent();

    ExplainPresenter& m_presenter;
    QTextBrowser* m_text = new QTextBrowser;
};

} // namespace gimlet
