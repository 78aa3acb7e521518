#pragma once

#include "panes/ListingPane.h"
#include "presenters/FrontEndPresenter.h"

namespace gimlet {

/// Tokens, the syntax tree and what was handed to GCC, one at a time.
class FrontEndPane : public ListingPane {
    Q_OBJECT

public:
    explicit FrontEndPane(FrontEndPresenter& presenter);

private:
    void showContent() override;

    FrontEndPresenter& m_presenter;
    QMap<FrontEndStep, FlatButton*> m_steps;
};

} // namespace gimlet
