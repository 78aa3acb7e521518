#pragma once

#include "panes/Pane.h"
#include "session/Comparer.h"
#include "session/Navigator.h"

namespace gimlet {

/// What the pass at the timeline's cursor is for, what it did, and what became of the function.
class PassPane : public Pane {
    Q_OBJECT

public:
    PassPane(Navigator& navigator, Comparer& comparer);

    void perform(EditVerb verb) override;

Q_SIGNALS:
    void liveRangesRequested();

private:
    void showContent();

    Navigator& m_navigator;
    Comparer& m_comparer;
    QLabel* m_text = new QLabel;
};

} // namespace gimlet
