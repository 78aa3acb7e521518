#include "presenters/LiveRangesPresenter.h"

#include "links/Wording.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

bool isSpilled(const Pseudo& pseudo)
{
    return pseudo.home.kind == Home::Kind::Slot || pseudo.home.kind == Home::Kind::Memory;
}

int distance(const Pseudo& pseudo, InsnPosition insn)
{
    int least = std::numeric_limits<int>::max();
    for (const LiveRange& range : pseudo.ranges)
        least = std::min(least, std::max({0, range.first.insn.value - insn.value, insn.value - range.last.insn.value}));
    return least;
}

QString storyOf(const Pseudo& pseudo)
{
    switch (pseudo.home.kind) {
    case Home::Kind::Register:
        return (pseudo.isSplit ? LiveRangesPresenter::tr("It got %1, but is put aside for a stretch, as around a call.")
                               : LiveRangesPresenter::tr("It got %1."))
            .arg(describe(pseudo.home));
    case Home::Kind::Slot:
        return LiveRangesPresenter::tr(
                   "It was spilled to the stack: %1. An insn that needs it in a register borrows one.")
            .arg(describe(pseudo.home));
    case Home::Kind::Memory:
        return LiveRangesPresenter::tr("IRA gave it no register.");
    case Home::Kind::Replaced:
        return LiveRangesPresenter::tr(
            "It needed no place: a constant or memory operand of the same value replaced it.");
    case Home::Kind::Unknown:
        break;
    }
    return LiveRangesPresenter::tr("GCC's logs do not tell where it went.");
}

} // namespace

QString describe(const Home& home)
{
    switch (home.kind) {
    case Home::Kind::Register:
        return home.name.empty() ? LiveRangesPresenter::tr("hard register %1").arg(home.number) : toQString(home.name);
    case Home::Kind::Slot:
        return LiveRangesPresenter::tr("slot %1 %2").arg(home.number).arg(toQString(home.name)).trimmed();
    case Home::Kind::Memory:
        return LiveRangesPresenter::tr("memory");
    case Home::Kind::Replaced:
        return LiveRangesPresenter::tr("replaced");
    case Home::Kind::Unknown:
        break;
    }
    return LiveRangesPresenter::tr("not told");
}

QString nameOf(const Pseudo& pseudo)
{
    return u"r%1"_s.arg(pseudo.number.value);
}

LiveRangesPresenter::LiveRangesPresenter(Navigator& navigator, const IrPresenter& rtl)
    : m_navigator(navigator), m_rtl(rtl)
{
    connect(&navigator.builder(), &Builder::stateChanged, this, [this] {
        if (m_visible && !m_timeline)
            Q_EMIT contentChanged();
    });
    connect(&navigator, &Navigator::contentChanged, this, &LiveRangesPresenter::follow);
    connect(&navigator, &Navigator::focusChanged, this, &LiveRangesPresenter::followSelection);
}

void LiveRangesPresenter::setVisible(bool visible)
{
    m_visible = visible;
    follow();
}

void LiveRangesPresenter::follow()
{
    const LinksPtr links = m_visible ? m_navigator.links() : nullptr;
    const std::shared_ptr<const Timeline> timeline = links ? links->journey().identity().lock() : nullptr;
    if (timeline == m_timeline) {
        followSelection();
        return;
    }
    releaseInBackground(std::exchange(m_timeline, timeline));
    m_allocation.reset();
    m_job.cancel();
    // The links keep the dumps on the disk.
    if (links)
        m_job.start([links](const std::stop_token&) { return readRegisterAllocation(links->journey().timeline()); },
                    [this](std::optional<RegisterAllocation> allocation) {
                        if (allocation)
                            m_allocation = std::make_shared<const RegisterAllocation>(std::move(*allocation));
                        makeLanes();
                    });
    makeLanes();
}

void LiveRangesPresenter::setGrouping(LaneGrouping grouping)
{
    m_grouping = grouping;
    makeLanes();
}

void LiveRangesPresenter::makeLanes()
{
    m_lanes.clear();
    std::map<Home, std::vector<PseudoId>> byHome;
    for (const PseudoId id : m_allocation ? m_allocation->pseudos.ids() : IdRange<PseudoId>()) {
        const Pseudo& pseudo = m_allocation->pseudos[id];
        const QString home = pseudo.isSplit ? tr("%1, split").arg(describe(pseudo.home)) : describe(pseudo.home);
        if (m_grouping == LaneGrouping::ByHome)
            byHome[pseudo.home].push_back(id);
        else if (m_grouping == LaneGrouping::ByPseudo || isSpilled(pseudo) || pseudo.isSplit)
            m_lanes.push_back({nameOf(pseudo), toQString(pseudo.variable), home, {id}});
    }
    for (const auto& [home, pseudos] : byHome)
        m_lanes.push_back({{}, {}, describe(home), pseudos});
    m_selected.clear();
    Q_EMIT contentChanged();
    followSelection();
}

void LiveRangesPresenter::followSelection()
{
    m_selected.clear();
    if (!allocation())
        return;
    const Table<InsnPosition, StatementId>& insns = m_allocation->insns;
    for (const Link<StatementId>& link :
         m_navigator.links()->statements(m_navigator.selection().focus, m_allocation->step)) {
        const auto found = std::ranges::lower_bound(insns, link.target);
        if (found != insns.end() && *found == link.target && !isGuess(link.evidence))
            m_selected.emplace_back(int(found - insns.begin()));
    }
    Q_EMIT selectionChanged();
}

QString LiveRangesPresenter::message() const
{
    if (!m_timeline)
        return m_navigator.builder().placeholder();
    if (isBusy())
        return tr("Reading the allocator's logs…");
    if (!m_timeline->find({PassFamily::Rtl, "ira"}))
        return tr("There is no dump of register allocation for this function.");
    if (!m_allocation)
        return tr("The dump of ira does not say which registers are live. That takes -fdump-rtl-all-blocks-details.");
    return m_allocation->pseudos.empty() ? tr("This function has no pseudos to allocate.")
                                         : tr("No pseudo was spilled.");
}

QString LiveRangesPresenter::notice() const
{
    return allocation() && !m_allocation->isFinal
               ? tr("These are IRA's choices. The log of reload does not tell whether it kept them.")
               : QString();
}

QString LiveRangesPresenter::subtitle() const
{
    return m_allocation ? tr("Pseudos: %1 · Spilled: %2")
                              .arg(m_allocation->pseudos.size())
                              .arg(std::ranges::count_if(m_allocation->pseudos, isSpilled))
                        : QString();
}

const Statement& LiveRangesPresenter::insnAt(InsnPosition insn) const
{
    return (*(*m_timeline)[m_allocation->step].snapshot)[m_allocation->insns[insn]];
}

BlockIndex LiveRangesPresenter::blockAt(InsnPosition insn) const
{
    return *(*m_timeline)[m_allocation->step].snapshot->lines[m_allocation->insns[insn]].block;
}

bool LiveRangesPresenter::isMarked(PseudoId id) const
{
    const Selection& selection = m_navigator.selection();
    const auto* picked = std::get_if<StatementAt>(&selection.focus);
    if (!picked || selection.name.isEmpty() || (*m_timeline)[picked->step].snapshot->form != Form::Rtl)
        return false;
    const Pseudo& pseudo = m_allocation->pseudos[id];
    if (picked->step > m_allocation->step)
        return pseudo.home.kind == Home::Kind::Register && selection.name == toQString(pseudo.home.name);
    return selection.name == nameOf(pseudo) || selection.name == QString::number(pseudo.number.value);
}

std::optional<int> LiveRangesPresenter::laneOfSelection() const
{
    std::optional<int> best;
    int bestRank = 0;
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        for (const PseudoId id : m_lanes[lane].pseudos) {
            const std::vector<HalfInsn>& occurrences = m_allocation->pseudos[id].occurrences;
            const bool isInInsn =
                !m_selected.empty() && std::ranges::binary_search(occurrences, m_selected.front(), {}, &HalfInsn::insn);
            if (const int rank = 2 * int(isMarked(id)) + int(isInInsn); rank > 0 && rank >= bestRank) {
                best = int(lane);
                bestRank = rank;
            }
        }
    }
    return best;
}

QString LiveRangesPresenter::asText() const
{
    QString text;
    for (const Lane& lane : m_lanes) {
        for (const PseudoId id : lane.pseudos) {
            const Pseudo& pseudo = m_allocation->pseudos[id];
            text += u"%1\t%2\t%3\n"_s.arg(nameOf(pseudo), toQString(pseudo.variable), lane.home);
        }
    }
    return text;
}

PseudoId LiveRangesPresenter::pseudoAt(const Lane& lane, InsnPosition insn) const
{
    return std::ranges::min(lane.pseudos, {}, [&](PseudoId id) { return distance(m_allocation->pseudos[id], insn); });
}

QString LiveRangesPresenter::tipAsHtml(std::optional<PseudoId> id, std::optional<InsnPosition> insn) const
{
    QStringList lines;
    if (id) {
        const Pseudo& pseudo = m_allocation->pseudos[*id];
        lines << u"<b>%1:%2</b> %3"_s.arg(nameOf(pseudo), toQString(pseudo.mode).toHtmlEscaped(),
                                          toQString(pseudo.variable).toHtmlEscaped())
              << storyOf(pseudo).toHtmlEscaped();
        if (pseudo.chosenByIra.kind == Home::Kind::Register && pseudo.chosenByIra != pseudo.home)
            lines
                << tr("IRA had chosen %1, and reload overruled it.").arg(describe(pseudo.chosenByIra)).toHtmlEscaped();
    }
    if (insn) {
        const auto live =
            std::ranges::count_if(m_allocation->pseudos, [&](const Pseudo& each) { return each.isLiveAt(*insn); });
        lines << u"<code>%1: %2</code>"_s.arg(insnAt(*insn).insn->uid.value)
                     .arg(toQString(insnAt(*insn).text).toHtmlEscaped())
              << tr("Pseudos live at this insn: %1").arg(live);
    }
    return u"<div>%1</div>"_s.arg(lines.join("<br>"_L1));
}

void LiveRangesPresenter::choose(PseudoId id, InsnPosition near, Navigator::Move move)
{
    const Pseudo& pseudo = m_allocation->pseudos[id];
    if (pseudo.occurrences.empty())
        return;
    const HalfInsn nearest =
        std::ranges::min(pseudo.occurrences, {}, [&](HalfInsn each) { return std::abs(each.insn.value - near.value); });
    // GCC's own form has only the number.
    select(nearest.insn, m_rtl.style() == IrStyle::Full ? QString::number(pseudo.number.value) : nameOf(pseudo), move);
}

void LiveRangesPresenter::stepWithin(PseudoId id, int direction)
{
    const std::vector<HalfInsn>& all = m_allocation->pseudos[id].occurrences;
    const InsnPosition from = m_selected.empty() ? InsnPosition(0) : m_selected.front();
    const auto found = direction > 0 ? std::ranges::upper_bound(all, from, {}, &HalfInsn::insn)
                                     : std::ranges::lower_bound(all, from, {}, &HalfInsn::insn);
    if (found != (direction > 0 ? all.end() : all.begin()))
        choose(id, (direction > 0 ? found : found - 1)->insn, Navigator::Move::Step);
}

void LiveRangesPresenter::chooseInsn(InsnPosition insn)
{
    select(insn, {}, Navigator::Move::Jump);
}

void LiveRangesPresenter::select(InsnPosition insn, const QString& name, Navigator::Move move)
{
    // Going there can hide this pane, which then lets go of its allocation.
    const StatementAt at{m_allocation->step, m_allocation->insns[insn]};
    const bool isThere = m_navigator.step() == at.step;
    m_navigator.goToStep(at.step, move);
    m_navigator.select(at, isThere ? move : Navigator::Move::Step, name);
}

} // namespace gimlet
