#pragma once

#include "listings/RemarkListing.h"
#include "presenters/ListingPresenter.h"
#include "session/Annotator.h"

namespace gimlet {

/// What the optimizers said about the function. Choosing a remark goes to its pass and its statement.
class RemarksPresenter : public ListingPresenter {
    Q_OBJECT

public:
    RemarksPresenter(Navigator& navigator, Annotator& annotator);

    void select(TextPlace place, Navigator::Move move) override;

    void setWidth(int characters) override;

private:
    Content present() override;

    Annotator& m_annotator;
    std::weak_ptr<const Links> m_links;
    int m_width = RemarkListing::usualWidth;
};

} // namespace gimlet
