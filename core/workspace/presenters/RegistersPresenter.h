#pragma once

#include "presenters/ListingPresenter.h"
#include "session/Runner.h"

namespace gimlet {

/// The registers at the halt that is shown, with those marked that differ from the halt before.
class RegistersPresenter : public ListingPresenter {
    Q_OBJECT

public:
    RegistersPresenter(Navigator& navigator, Runner& runner);

    /// Otherwise only those that the function uses, and those that changed.
    [[nodiscard]] bool showsAll() const { return m_showsAll; }
    void setShowsAll(bool showsAll);
    void select(TextPlace /*place*/, Navigator::Move /*move*/) override {}

private:
    Content present() override;

    Runner& m_runner;
    bool m_showsAll = false;
};

} // namespace gimlet
