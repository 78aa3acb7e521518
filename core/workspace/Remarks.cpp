#include "workspace/Remarks.h"

#include "dumps/RemarkReader.h"
#include "ir/Symbol.h"
#include "ir/Text.h"
#include "workspace/Wording.h"

#include <map>
#include <set>

#include <QCoreApplication>

namespace gimlet {
namespace {

struct Sentences {
    Q_DECLARE_TR_FUNCTIONS(Remarks)
};

/// Text that is the same when a later pass says it again of the same statement.
std::string withoutVersions(std::string_view text)
{
    std::string result;
    while (!text.empty()) {
        result += takeUntil(text, '_');
        takeNumber(text);
    }
    return result;
}

/// GCC names both functions in full, which for a template is several lines.
std::vector<Remark> shortened(std::vector<Remark> remarks, const CallSites& sites)
{
    std::unordered_map<Hash, std::set<std::string>> callees;
    for (const CallSite& call : sites.calls)
        callees[hashOf(call.location)].insert(call.callee);
    for (Remark& remark : remarks) {
        std::string_view text = remark.text;
        if (skip(text, "Inlining ") || skip(text, "Inlined ")) {
            text = text.substr(0, std::min(text.find(" [with "), text.find(" into ")));
            const std::set<std::string>& known = callees[hashOf(remark.location)];
            remark.text = "inlined " + shortSignature(known.size() == 1 ? *known.begin() : text);
        } else if (contains(text, "->") && contains(text, ", ")) {
            remark.text =
                std::string(text.substr(0, text.find(':'))) + ":" + std::string(text.substr(text.rfind(", ") + 1));
        }
    }
    return remarks;
}

class Collector {
public:
    explicit Collector(const Links& links)
        : m_links(links), m_journey(links.journey()), m_timeline(m_journey.timeline())
    {
    }

    std::vector<PlacedRemark> collect(const std::stop_token& stop)
    {
        for (const StepId id : m_timeline.steps().ids()) {
            const Step& step = m_timeline[id];
            const auto log = [&] { return readRanges(step.log.file, step.log.ranges); };
            if (stop.stop_requested())
                break;
            if (step.pass.is(PassFamily::Ipa, "inline"))
                m_journey.callSites().verdicts.empty() ? addOwnCalls(id, readInlinerRemarks(log())) : addVerdicts(id);
            else if (step.pass.is(PassFamily::Tree, "einline"))
                addAll(id, shortened(readInlinerRemarks(log()), m_journey.callSites()));
            else if (step.pass.family != PassFamily::Ipa)
                addAll(id, readRemarks(log()));
        }
        foldEarlyRefusals();
        std::ranges::stable_sort(m_remarks, {}, [](const PlacedRemark& remark) {
            return std::tuple(isRoutine(remark), !remark.anchor, remark.anchor ? remark.anchor->offset : 0);
        });
        return std::move(m_remarks);
    }

private:
    /// The statements that a pass found, by position. Of those at one position, a test or a call is what is meant.
    const std::vector<StatementId>& foundAt(StepId step, const std::optional<Location>& location)
    {
        if (std::exchange(m_indexed, step) != step) {
            const Snapshot& snapshot = *m_timeline[step].snapshot;
            const auto leads = [&](StatementId id) {
                const StatementKind kind = snapshot[id].kind;
                return kind == StatementKind::Condition || kind == StatementKind::Call ||
                       kind == StatementKind::JumpInsn;
            };
            m_byLocation.clear();
            for (const StatementId id : snapshot.code()) {
                std::vector<StatementId>& here = m_byLocation[snapshot[id].fingerprints.location];
                if (!here.empty() && leads(id) && !leads(here.front()))
                    here.clear();
                if (snapshot[id].location && (here.empty() || leads(id) == leads(here.front())))
                    here.push_back(id);
            }
        }
        return m_byLocation[hashOf(location)];
    }

    /// `outer` is given where the inlined call that the remark is in is known.
    void add(StepId step, Remark remark, std::optional<OptionalCall> outer = {})
    {
        const StepId found = step.value > 0 ? step.previous() : step;
        std::vector<StatementId> candidates = foundAt(found, remark.location);
        if (outer)
            std::erase_if(candidates, [&](StatementId id) { return m_timeline[found].callOf(id) != *outer; });
        // The test before a loop is a copy of the one in it.
        if (candidates.size() > 1 && contains(remark.text, "loop")) {
            const auto depthOf = [&](StatementId id) { return m_timeline[found].snapshot->loopDepthOf(id); };
            const int deepest = depthOf(std::ranges::max(candidates, {}, depthOf));
            std::erase_if(candidates, [&](StatementId id) { return depthOf(id) < deepest; });
        }
        PlacedRemark placed{std::move(remark), step, {}, {}};
        if (candidates.size() == 1)
            placed.statement = StatementAt{found, candidates.front()};
        const OptionalCall call =
            outer.value_or(candidates.size() == 1 ? m_timeline[found].callOf(candidates.front()) : OptionalCall());
        placed.anchor = placed.location ? m_journey.source().anchorOf(*placed.location) : std::nullopt;
        if (const Anchor* anchor = placed.anchor ? nullptr : m_links.anchorOf({nullptr, call}))
            placed.anchor = *anchor;
        if (m_said
                .emplace(hashOf(placed.location), placed.anchor ? placed.anchor->offset : -1,
                         withoutVersions(placed.text))
                .second)
            m_remarks.push_back(std::move(placed));
    }

    void addAll(StepId step, std::vector<Remark> remarks)
    {
        for (Remark& remark : remarks)
            add(step, std::move(remark));
    }

    /// Without the plugin there is only the log, which is about the whole file.
    void addOwnCalls(StepId step, std::vector<Remark> remarks)
    {
        const std::string name = m_journey.function().record->name;
        std::erase_if(remarks, [&](const Remark& remark) {
            return foundAt(step.previous(), remark.location).empty() ||
                   !(contains(remark.text, name + " -> ") || contains(remark.text, name + " which "));
        });
        addAll(step, shortened(std::move(remarks), {}));
    }

    void addVerdicts(StepId step)
    {
        for (const auto& [id, reason] : m_journey.callSites().verdicts) {
            const CallSite& call = m_journey.callSites().calls[id];
            const std::string callee = shortSignature(call.callee);
            add(step,
                reason.empty() ? Remark{RemarkKind::Optimized, call.location, "inlined " + callee, {}}
                               : Remark{RemarkKind::Missed, call.location, callee + " not inlined: " + reason, {}},
                call.outer);
        }
    }

    /// The early inliner's refusal decides nothing where the IPA inliner has the last word.
    void foldEarlyRefusals()
    {
        std::multimap<Hash, PlacedRemark*> lastWords;
        for (PlacedRemark& remark : m_remarks) {
            if (m_timeline[remark.step].pass.is(PassFamily::Ipa, "inline"))
                lastWords.emplace(hashOf(remark.location), &remark);
        }
        for (PlacedRemark& remark : m_remarks) {
            const auto lastWord = lastWords.find(hashOf(remark.location));
            if (remark.kind == RemarkKind::Missed && m_timeline[remark.step].pass.name == "einline" &&
                lastWord != lastWords.end()) {
                if (std::string refusal = std::exchange(remark.text, {}); lastWord->second->kind == RemarkKind::Missed)
                    lastWord->second->details.push_back(std::move(refusal));
            }
        }
        std::erase_if(m_remarks, [](const PlacedRemark& remark) { return remark.text.empty(); });
    }

    const Links& m_links;
    const Journey& m_journey;
    const Timeline& m_timeline;
    std::optional<StepId> m_indexed;
    std::unordered_map<Hash, std::vector<StatementId>> m_byLocation;
    std::set<std::tuple<Hash, int, std::string>> m_said;
    std::vector<PlacedRemark> m_remarks;
};

} // namespace

bool isRoutine(const Remark& remark)
{
    return remark.text.ends_with("function body not available");
}

QChar signOf(RemarkKind kind)
{
    return QStringView(u"✓✗·")[int(kind)];
}

QString describe(RemarkKind kind)
{
    return kind == RemarkKind::Optimized ? Sentences::tr("optimized")
           : kind == RemarkKind::Missed  ? Sentences::tr("missed")
                                         : Sentences::tr("note");
}

QString describe(const Timeline& timeline, const std::vector<const PlacedRemark*>& remarks)
{
    QStringList lines;
    for (const PlacedRemark* remark : remarks)
        lines << toQString(timeline[remark->step].pass.name + ": " + remark->text);
    return lines.join(u'\n');
}

std::vector<PlacedRemark> remarksOf(const Links& links, const std::stop_token& stop)
{
    return Collector(links).collect(stop);
}

} // namespace gimlet
