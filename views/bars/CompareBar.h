#pragma once

#include "controls/ElidedLabel.h"
#include "controls/FlatButton.h"
#include "session/Comparer.h"

namespace gimlet {

/// Says which build the present one is compared with, and where they part.
class CompareBar : public QWidget {
    Q_OBJECT

public:
    explicit CompareBar(Comparer& comparer);

    [[nodiscard]] QString text() const { return m_comparer.statusText(); }

Q_SIGNALS:
    void sideBySideRequested();

private:
    void showState();

    Comparer& m_comparer;
    ElidedLabel* m_text = new ElidedLabel(ElidedLabel::Width::OfRoom);
    FlatButton* m_first = new FlatButton(tr("First Difference"), tr("Go to the first pass after which the two differ"),
                                         FlatButton::Look::Filled);
};

} // namespace gimlet
