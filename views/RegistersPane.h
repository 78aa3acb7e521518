#pragma once

#include "views/ListingPane.h"
#include "workspace/MachinePresenters.h"

namespace gimlet {

class RegistersPane : public ListingPane {
    Q_OBJECT

public:
    explicit RegistersPane(RegistersPresenter& presenter);
};

} // namespace gimlet
