#pragma once

#include "workspace/ListingPresenter.h"
#include "workspace/Runner.h"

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

/// The stack frame at the halt that is shown, and the calls that led to it.
class StackPresenter : public ListingPresenter {
    Q_OBJECT

public:
    StackPresenter(Navigator& navigator, Runner& runner);

    void select(TextPlace /*place*/, Navigator::Move /*move*/) override {}

private:
    Content present() override;

    Runner& m_runner;
};

} // namespace gimlet
