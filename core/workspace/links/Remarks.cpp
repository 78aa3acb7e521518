#include "links/Remarks.h"

#include "dumps/RemarkReader.h"
#include "ir/Symbol.h"
#include "ir/Text.h"
#include "links/Wording.h"
#include "process/Sentences.h"

#include <map>
#include <set>

namespace gimlet {
namespace {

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

/// `f` for `int A<T>::f(T) const [with T = int]` and for `A<int>::f<>`.
std::string baseName(std::string_view function)
{
    const std::size_t ownSign = function.rfind("operator", function.find(" [with "));
    if (ownSign != std::string_view::npos)
        return std::string(function.substr(ownSign, function.find('(', ownSign + 9) - ownSign));
    std::string name = familyName(function.substr(0, function.find('(')));
    return name.erase(0, name.find_last_of(": *&") + 1);
}

/// GCC names both functions in full, which for a template is several lines. The plugin has a short name for most.
class CalleeNames {
public:
    explicit CalleeNames(const CallSites& sites)
    {
        for (const CallSite& call : sites.calls)
            m_names.emplace(mix(hashOf(call.location), hashOf(std::string_view(baseName(call.callee)))), call.callee);
    }

    [[nodiscard]] std::vector<Remark> shortened(std::vector<Remark> remarks) const
    {
        for (Remark& remark : remarks) {
            std::string_view text = remark.text;
            const std::size_t arrow = text.rfind("->");
            const std::size_t reason = text.rfind(", ");
            if (skip(text, "Inlining ") || skip(text, "Inlined "))
                remark.text = "inlined " + nameOf(text.substr(0, text.find(" into ")), remark);
            else if (arrow < reason && reason != std::string_view::npos)
                remark.text = nameOf(trimmed(text.substr(arrow + 2, reason - arrow - 2)), remark) +
                              (text.starts_with("will not early") ? " not inlined early:" : " not inlined:") +
                              std::string(text.substr(reason + 1));
        }
        return remarks;
    }

private:
    [[nodiscard]] std::string nameOf(std::string_view callee, const Remark& remark) const
    {
        const auto known = m_names.find(mix(hashOf(remark.location), hashOf(std::string_view(baseName(callee)))));
        return shortSignature(known != m_names.end() ? known->second : callee.substr(0, callee.find(" [with ")));
    }

    std::unordered_map<Hash, std::string> m_names;
};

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
            const auto log = [&] { return textOf(step.log); };
            if (stop.stop_requested())
                break;
            if (step.pass.is(PassFamily::Ipa, "inline"))
                m_journey.callSites().verdicts.empty() ? addOwnCalls(id, readInlinerRemarks(log())) : addVerdicts(id);
            else if (step.pass.is(PassFamily::Tree, "einline"))
                addAll(id, m_callees.shortened(readInlinerRemarks(log())));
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
        PlacedRemark placed{std::move(remark), step, {}, {}, {}};
        if (candidates.size() == 1)
            placed.statement = StatementAt{found, candidates.front()};
        const OptionalCall call =
            outer.value_or(candidates.size() == 1 ? m_timeline[found].callOf(candidates.front()) : OptionalCall());
        placed.call = call;
        placed.anchor = placed.location ? m_journey.source().anchorOf(*placed.location) : std::nullopt;
        if (const Anchor* anchor = placed.anchor ? nullptr : m_links.anchorOf({nullptr, call}))
            placed.anchor = *anchor;
        if (m_said.emplace(hashOf(placed.location), call->value, withoutVersions(placed.text)).second)
            m_remarks.push_back(std::move(placed));
    }

    void addAll(StepId step, std::vector<Remark> remarks)
    {
        // The notes of the vectorizers are their working, down to the addresses of their nodes.
        const std::string& pass = m_timeline[step].pass.name;
        for (Remark& remark : remarks) {
            if (remark.kind != RemarkKind::Note || (!pass.starts_with("slp") && pass != "vect"))
                add(step, std::move(remark));
        }
    }

    /// Without the plugin there is only the log, which is about the whole file.
    void addOwnCalls(StepId step, std::vector<Remark> remarks)
    {
        const std::string name = m_journey.function().record->name;
        std::erase_if(remarks, [&](const Remark& remark) {
            return foundAt(step.previous(), remark.location).empty() ||
                   !(contains(remark.text, name + " -> ") || contains(remark.text, name + " which "));
        });
        addAll(step, m_callees.shortened(std::move(remarks)));
    }

    void addVerdicts(StepId step)
    {
        for (const auto& [id, reason] : m_journey.callSites().verdicts) {
            const CallSite& call = m_journey.callSites().calls[id];
            const std::string callee = shortSignature(call.callee);
            add(step,
                reason.empty()
                    ? Remark{RemarkKind::Optimized, call.location, "inlined " + callee, {}}
                    : Remark{RemarkKind::Missed, call.location, (callee + " not inlined: ").append(reason), {}},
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
            const std::string callee = remark.text.substr(0, remark.text.find(" not inlined early:"));
            const auto [first, last] = lastWords.equal_range(hashOf(remark.location));
            const auto lastWord = std::find_if(first, last, [&](const auto& entry) {
                return entry.second->text == "inlined " + callee ||
                       entry.second->text.starts_with(callee + " not inlined:");
            });
            if (lastWord == last)
                continue;
            if (std::string refusal = std::exchange(remark.text, {}); lastWord->second->kind == RemarkKind::Missed)
                lastWord->second->details.push_back(refusal.substr(callee.size() + 1));
        }
        std::erase_if(m_remarks, [](const PlacedRemark& remark) { return remark.text.empty(); });
    }

    const Links& m_links;
    const Journey& m_journey;
    const Timeline& m_timeline;
    CalleeNames m_callees{m_journey.callSites()};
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
