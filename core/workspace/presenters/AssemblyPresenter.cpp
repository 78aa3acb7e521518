#include "presenters/AssemblyPresenter.h"

namespace gimlet {

void AssemblyPresenter::setOptions(AssemblyOptions options)
{
    m_options = options;
    refresh();
}

bool AssemblyPresenter::offersIntelSyntax() const
{
    const CompilationPtr& run = builder().lastRun();
    if (run && run->build.dumps)
        return false;
    return builder().settings().usesIntelSyntax() || !run || !run->toolchain || run->toolchain->isX86();
}

int AssemblyPresenter::homeRow() const
{
    return m_listing && navigator().links() ? m_listing->rowOf(navigator().links()->journey().assemblyLines().first)
                                            : 0;
}

ListingPresenter::Content AssemblyPresenter::present()
{
    const CompilationPtr& compilation = builder().compilation();
    const LinksPtr& links = navigator().links();
    const bool wholeFile = m_options.wholeFile || !links;
    std::shared_ptr<const AssemblyListing> listing;
    if (m_listing && m_listing->shows(compilation, links, m_options))
        listing = m_listing;
    else if (compilation)
        listing = std::make_shared<const AssemblyListing>(compilation, links, m_options);
    if (listing && listing->rowCount() == 0)
        listing.reset();
    releaseInBackground(std::exchange(m_listing, listing));
    if (!m_listing)
        return {nullptr, {}, fateMessage(), {}};
    return {m_listing,
            wholeFile ? tr("whole file") : QString(),
            {},
            wholeFile && !compilation->isChecked ? tr("The rest of the file follows with the plain compile.")
                                                 : QString()};
}

/// Each function has links of its own, so a click on another one's code goes to that function.
void AssemblyPresenter::select(TextPlace place, Navigator::Move move)
{
    const std::optional<std::string> function = m_listing->functionAround(place.row);
    if (function && *function != navigator().selection().function)
        navigator().goToInstruction(*function, m_listing->lineOf(place.row));
    else
        ListingPresenter::select(place, move);
}

bool AssemblyPresenter::canFollow(TextPlace place) const
{
    return ListingPresenter::canFollow(place) || m_listing->functionNamedAt(place.row, place.column);
}

bool AssemblyPresenter::follow(TextPlace place)
{
    if (ListingPresenter::follow(place))
        return true;
    const std::optional<std::string> function = m_listing->functionNamedAt(place.row, place.column);
    if (function) {
        select(place, Navigator::Move::Jump);
        navigator().showFunction(*function);
    }
    return function.has_value();
}

} // namespace gimlet
