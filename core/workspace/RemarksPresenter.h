#pragma once

#include "workspace/Annotator.h"
#include "workspace/ListingPresenter.h"
#include "workspace/RemarkListing.h"

namespace gimlet {

/// What the optimizers said about the function. Choosing a remark goes to its pass and its statement.
class RemarksPresenter : public ListingPresenter {
    Q_OBJECT

public:
    RemarksPresenter(Navigator& navigator, Annotator& annotator);

    void select(TextPlace place, Navigator::Move move) override;

private:
    Content present() override;

    Annotator& m_annotator;
    std::weak_ptr<const Links> m_links;
};

} // namespace gimlet
