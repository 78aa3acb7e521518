#include "presenters/RemarksPresenter.h"

namespace gimlet {

RemarksPresenter::RemarksPresenter(Navigator& navigator, Annotator& annotator)
    : ListingPresenter(navigator), m_annotator(annotator)
{
    connect(&annotator, &Annotator::changed, this, &RemarksPresenter::refresh);
}

ListingPresenter::Content RemarksPresenter::present()
{
    const auto& annotations = m_annotator.annotations();
    if (!annotations)
        return {};
    if (annotations->remarks.empty())
        return {nullptr,
                {},
                builder().compilation()->build.dumps ? tr("These dumps hold no remarks on this function.")
                                                     : tr("The optimizers said nothing about this function."),
                {}};
    if (std::exchange(m_links, navigator().links()).lock() == navigator().links() && listing())
        return {listing(), {}, {}, {}};
    return {std::make_shared<const RemarkListing>(
                navigator().links(),
                std::shared_ptr<const std::vector<PlacedRemark>>(annotations, &annotations->remarks), m_width),
            {},
            {},
            {}};
}

void RemarksPresenter::setWidth(int characters)
{
    if (std::exchange(m_width, characters) == characters)
        return;
    m_links.reset();
    refresh();
}

void RemarksPresenter::select(TextPlace place, Navigator::Move move)
{
    const auto remarks = std::static_pointer_cast<const RemarkListing>(listing());
    navigator().goToStep(remarks->remarkAt(place.row).step, move);
    navigator().select(remarks->row(place.row).focus, Navigator::Move::Step);
}

} // namespace gimlet
