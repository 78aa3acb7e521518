#pragma once

#include "presenters/ListingPresenter.h"
#include "session/Baseline.h"

namespace gimlet {

/// One column of the diff at the timeline's cursor or, of two builds, of their assembly.
class SidePresenter : public ListingPresenter {
    Q_OBJECT

public:
    SidePresenter(Navigator& navigator, Baseline& baseline, Comparer& comparer, Side side);

    /// What the column shows: `after ccp1`.
    [[nodiscard]] const QString& caption() const { return m_caption; }
    [[nodiscard]] bool offersAssembly() const { return m_comparer.isActive(); }
    [[nodiscard]] bool showsAssembly() const { return m_showsAssembly && offersAssembly(); }
    void setShowsAssembly(bool shows);
    [[nodiscard]] bool isBusy() const override { return m_changes.isBusy(); }

private:
    Content present() override;
    Content presentAssembly();
    void forget() override { m_changes.clear(); }

    Baseline& m_baseline;
    Comparer& m_comparer;
    Side m_side;
    bool m_showsAssembly = false;
    QString m_caption;
    /// The changes or the comparison that the listing was made from.
    std::weak_ptr<const void> m_listed;
    ChangesSource m_changes{[this] { refresh(); }};
};

} // namespace gimlet
