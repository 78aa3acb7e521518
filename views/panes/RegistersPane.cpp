#include "panes/RegistersPane.h"

namespace gimlet {

RegistersPane::RegistersPane(RegistersPresenter& presenter)
    : ListingPane(QStringLiteral("registers"), tr("Registers"), presenter)
{
    connect(addSwitch(tr("All"), tr("Also the general registers that this function does not use")),
            &FlatButton::clicked, &presenter, &RegistersPresenter::setShowsAll);
}

} // namespace gimlet
