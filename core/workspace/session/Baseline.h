#pragma once

#include "listings/Changes.h"
#include "session/Comparer.h"

namespace gimlet {

/// Whether the panes show changes, and against what: the pass before, a chosen pass, or the other build.
class Baseline : public QObject {
    Q_OBJECT

public:
    Baseline(Navigator& navigator, Comparer& comparer);

    [[nodiscard]] bool isShown() const { return m_shown; }
    void setShown(bool shown);

    /// Absent while each pass is held against the one before it.
    [[nodiscard]] std::optional<StepId> chosenStep() const;
    /// Choosing one shows the changes, and ends a comparison.
    void chooseStep(std::optional<StepId> step);
    void choosePass(std::string name);

    /// Absent for the first step, and while a comparison is being made. A chosen pass applies only at the cursor.
    [[nodiscard]] std::optional<Base> baseOf(StepId step) const;

Q_SIGNALS:
    void changed();

private:
    Navigator& m_navigator;
    Comparer& m_comparer;
    bool m_shown = false;
    /// `tree:dse1` or `dse1`, so that it holds for the next function too.
    std::string m_pass;
    /// The pass was named before there was a timeline to look for it in.
    bool m_awaitsFunction = false;
};

} // namespace gimlet
