#pragma once

#include "presenters/ListingPresenter.h"
#include "session/Runner.h"

namespace gimlet {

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
