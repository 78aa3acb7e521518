#include "listings/Changes.h"

#include "links/Wording.h"
#include "process/Sentences.h"

namespace gimlet {
namespace {

// In lines. A neighbour's matching is there already; any other has to be made.
constexpr int largestQuickNeighbour = 2500;
constexpr int largestQuickOther = 400;

} // namespace

Changes::Changes(const Journey& journey, StepId step, Base against)
    : base(std::move(against)),
      title(base.comparison ? Sentences::tr("against the other build")
                            : Sentences::tr("against %1").arg(toQString(journey.timeline()[base.step].pass.name))),
      diff(base.comparison ? diffOfBuilds(base.comparison->other().timeline()[base.step].snapshot,
                                          journey.timeline()[step].snapshot, base.comparison->relocation())
                           : diffOfSteps(journey.timeline(), base.step, step)),
      overlay(overlayOf(diff))
{
}

ChangedLine Changes::lineAt(StatementId line, Side side) const
{
    const Overlay::Mark& mark = overlay.marks[line];
    if (mark.isOld)
        return {side == Side::After ? RowChange::Absent : RowChange::Removed, true, *mark.before};
    const RowChange change = mark.kind <= MatchKind::Renamed    ? RowChange::None
                             : mark.kind == MatchKind::Modified ? RowChange::Modified
                             : mark.kind == MatchKind::Moved    ? RowChange::Moved
                                                                : RowChange::Added;
    if (side != Side::Before || (change == RowChange::None && !mark.before))
        return {change, false, *mark.after};
    // Of several lines that one became, the first stands beside it.
    const Overlay::Mark* above = line.value > 0 ? &overlay.marks[line.previous()] : nullptr;
    const bool isRepeat = above && !above->isOld && above->before == mark.before;
    return {mark.kind > MatchKind::Modified || isRepeat ? RowChange::Absent : change, true, mark.before.value_or({})};
}

std::pair<BlockIndex, RowChange> Changes::blockAt(BlockIndex block, Side side) const
{
    if (const auto removed = overlay.removedBlocks.find(block); removed != overlay.removedBlocks.end())
        return {removed->second, side == Side::After ? RowChange::Absent : RowChange::Removed};
    if (side != Side::Before)
        return {block, overlay.addedBlocks.contains(block) ? RowChange::Added : RowChange::None};
    const OptionalBlock earlier = diff.blocks.before(block);
    return {earlier.value_or(block), earlier ? RowChange::None : RowChange::Absent};
}

std::vector<TextPart> Changes::changedParts(StatementId line, bool ofOldForm) const
{
    const Overlay::Mark& mark = overlay.marks[line];
    if (mark.kind != MatchKind::Modified)
        return {};
    auto [fresh, gone] = diff.changedParts(*mark.before, *mark.after);
    return ofOldForm ? gone : fresh;
}

QString Changes::tipOf(StatementId line) const
{
    const Overlay::Mark& mark = overlay.marks[line];
    if (!mark.before || !mark.after || mark.kind <= MatchKind::Renamed || mark.kind == MatchKind::Created)
        return {};
    const Line& other = mark.isOld ? diff.after->lines[*mark.after] : diff.before->lines[*mark.before];
    const QString text = toQString(other.statement->text);
    switch (mark.kind) {
    case MatchKind::Moved:
        if (!other.block)
            return Sentences::tr("moved");
        return (mark.isOld ? Sentences::tr("moved to bb %1") : Sentences::tr("moved from bb %1"))
            .arg(other.block->value);
    case MatchKind::Copied:
        return (mark.isOld ? Sentences::tr("copied as %1") : Sentences::tr("a copy of %1")).arg(text);
    case MatchKind::Merged:
        return (mark.isOld ? Sentences::tr("merged into %1") : Sentences::tr("merged from %1")).arg(text);
    default:
        return (mark.isOld ? Sentences::tr("now %1") : Sentences::tr("was %1")).arg(text);
    }
}

ChangesPtr ChangesSource::get(const LinksPtr& links, StepId step, const std::optional<Base>& base)
{
    const auto request = base ? std::tuple(links.get(), step, base) : decltype(m_request)();
    if (request == m_request)
        return m_changes;
    m_job.cancel();
    releaseInBackground(std::tuple(std::exchange(m_request, request), std::exchange(m_links, base ? links : nullptr),
                                   std::exchange(m_changes, nullptr)));
    if (!base)
        return nullptr;
    const auto make = [links, step, base](const std::stop_token&) {
        return std::make_shared<const Changes>(links->journey(), step, *base);
    };
    const bool isNeighbour = !base->comparison && base->step.next() == step;
    if (links->journey().timeline()[step].snapshot->lines.size() <=
        (isNeighbour ? largestQuickNeighbour : largestQuickOther))
        return m_changes = make({});
    m_job.start(make, [this](ChangesPtr changes) {
        m_changes = std::move(changes);
        m_onReady();
    });
    return nullptr;
}

} // namespace gimlet
