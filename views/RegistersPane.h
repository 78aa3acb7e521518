#pragma once

#include "presenters/RegistersPresenter.h"
#include "views/ListingPane.h"

namespace gimlet {

class RegistersPane : public ListingPane {
    Q_OBJECT

public:
    explicit RegistersPane(RegistersPresenter& presenter);
};

} // namespace gimlet
