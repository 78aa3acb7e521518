#pragma once

#include "panes/ListingPane.h"
#include "presenters/StagesPresenter.h"

namespace gimlet {

/// Preprocess, compile, assemble and link, one at a time.
class StagesPane : public ListingPane {
    Q_OBJECT

public:
    explicit StagesPane(StagesPresenter& presenter);

private:
    void showContent() override;

    StagesPresenter& m_presenter;
    QMap<Stage, FlatButton*> m_stages;
};

} // namespace gimlet
