#pragma once

#include "listings/AssemblyListing.h"
#include "presenters/ListingPresenter.h"

namespace gimlet {

class AssemblyPresenter : public ListingPresenter {
    Q_OBJECT

public:
    using ListingPresenter::ListingPresenter;

    [[nodiscard]] AssemblyOptions options() const { return m_options; }
    void setOptions(AssemblyOptions options);
    /// Only x86 has two syntaxes.
    [[nodiscard]] bool offersIntelSyntax() const;
    /// The row at which the function starts.
    [[nodiscard]] int homeRow() const override;

    void select(TextPlace place, Navigator::Move move) override;
    bool follow(TextPlace place) override;
    [[nodiscard]] bool canFollow(TextPlace place) const override;

private:
    Content present() override;
    [[nodiscard]] RowMarks rowsOfInstruction(AsmLineId line) const override
    {
        return {{m_listing->rowOf(line), Evidence::Exact}};
    }
    void forget() override { releaseInBackground(std::exchange(m_listing, nullptr)); }

    AssemblyOptions m_options;
    std::shared_ptr<const AssemblyListing> m_listing;
};

} // namespace gimlet
