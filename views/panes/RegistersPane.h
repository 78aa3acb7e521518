#pragma once

#include "panes/ListingPane.h"
#include "presenters/RegistersPresenter.h"

namespace gimlet {

class RegistersPane : public ListingPane {
    Q_OBJECT

public:
    explicit RegistersPane(RegistersPresenter& presenter);
};

} // namespace gimlet
