#include "workspace/Vanished.h"

#include "analysis/History.h"
#include "ir/Text.h"

#include <map>
#include <unordered_set>

namespace gimlet {
namespace {

/// Jumps and returns become edges, and a clobber only marks the end of a variable's life.
bool computes(const Statement& statement)
{
    return statement.kind != StatementKind::Goto && statement.kind != StatementKind::Return &&
           !contains(statement.text, "{CLOBBER");
}

/// All that GCC marked and that has a part in an instruction: the expressions, by their marks.
std::map<int, TextRange> livingExpressions(const Links& links)
{
    const Journey& journey = links.journey();
    const Timeline& timeline = journey.timeline();
    StatementLinks printed;
    for (const PrintedLine& line : journey.printedLines())
        printed.push_back({line.insn.target});
    std::unordered_set<Hash> locations;
    std::unordered_set<CallId> calls;
    forEachAncestor(timeline, printed, [&](StepId step, StatementId id) {
        locations.insert((*timeline[step].snapshot)[id].fingerprints.location);
        for (OptionalCall call = timeline[step].callOf(id); call && calls.insert(*call).second;)
            call = journey.callSites().calls[*call].outer;
    });
    for (const CallId call : calls)
        locations.insert(hashOf(journey.callSites().calls[call].location));
    std::map<int, TextRange> living;
    for (const Hash location : locations) {
        if (const Anchor* anchor = links.anchorAt(location))
            living[anchor->offset] = anchor->expression;
    }
    return living;
}

/// For each position, the step after the last one that had a statement from it.
std::unordered_map<Hash, StepId> lastSeen(const Journey& journey)
{
    const Timeline& timeline = journey.timeline();
    std::unordered_map<Hash, StepId> ends;
    std::unordered_set<CallId> calls;
    for (StepId id = timeline.steps().endId().previous(); id.value > 0; id = id.previous()) {
        const Step& before = timeline[id.previous()];
        for (const StatementId statement :
             timeline[id].changed ? before.snapshot->code() : std::vector<StatementId>()) {
            ends.emplace((*before.snapshot)[statement].fingerprints.location, id);
            for (OptionalCall call = before.callOf(statement); call && calls.insert(*call).second;
                 call = journey.callSites().calls[*call].outer)
                ends.emplace(hashOf(journey.callSites().calls[*call].location), id);
        }
    }
    // What is still there at the end was removed by no pass.
    for (const Line& line : timeline.steps().back().snapshot->lines)
        ends.erase(line.statement->fingerprints.location);
    return ends;
}

/// These move code into a function of its own. Without the plugin, the inliners' code cannot be followed.
bool losesTrack(const Journey& journey, const PassId& pass)
{
    const bool inlines = pass.name == "einline" || pass.name == "inline";
    return pass.name == "fnsplit" || pass.name.starts_with("omp") || pass.name.starts_with("parloops") ||
           pass.name == "icf" || (inlines && !journey.compilation().advice.isEmpty());
}

/// These find that a value is already known. Other passes fold an operand's work into the instruction that uses it.
bool findsKnownValues(const PassId& pass)
{
    std::string_view name = pass.name;
    takeLastNumber(name);
    return contains(" ccp cse dom evrp fre pre vrp ", " " + std::string(name) + " ");
}

/// The positions whose result is an address, which becomes part of a load or a store.
std::unordered_set<Hash> addressesIn(const Snapshot& snapshot)
{
    std::unordered_map<std::string_view, Hash> definitions;
    std::unordered_set<Hash> addresses;
    for (const StatementId id : snapshot.code()) {
        const std::string_view text = snapshot[id].text;
        for (const Name& name : snapshot[id].names) {
            const bool isPointer = text.substr(0, std::size_t(name.offset)).ends_with('*') ||
                                   text.substr(std::size_t(name.offset) + std::size_t(name.length)).starts_with("->");
            if (const auto source = definitions.find(name.in(text)); isPointer && source != definitions.end())
                addresses.insert(source->second);
        }
        addresses.erase(snapshot[id].fingerprints.location);
        definitions[snapshot[id].definition()] = snapshot[id].fingerprints.location;
    }
    return addresses;
}

} // namespace

std::vector<Vanished> findVanished(const Links& links)
{
    const Journey& journey = links.journey();
    const Timeline& timeline = journey.timeline();
    if (journey.printedLines().empty())
        return {};
    const std::map<int, TextRange> living = livingExpressions(links);
    const std::unordered_map<Hash, StepId> ends = lastSeen(journey);

    // Only the first GIMPLE is surely the function's own: the source of what is inlined may have code elsewhere.
    const Step& first =
        *std::ranges::find(timeline.steps(), Form::Gimple, [](const Step& step) { return step.snapshot->form; });
    const std::unordered_set<Hash> addresses = addressesIn(*first.snapshot);
    std::vector<Vanished> all;
    for (const StatementId id : first.snapshot->code()) {
        const Statement& statement = (*first.snapshot)[id];
        const Anchor* anchor = first.callOf(id) ? nullptr : links.anchorAt(statement.fingerprints.location);
        const auto end = ends.find(statement.fingerprints.location);
        if (!anchor || !computes(statement) || end == ends.end() || losesTrack(journey, timeline[end->second].pass))
            continue;
        const auto next = living.lower_bound(anchor->expression.begin);
        if (next != living.end() && next->first < anchor->expression.end)
            continue;
        const bool isOperand = (next != living.end() && next->second.contains(anchor->expression)) ||
                               (next != living.begin() && std::prev(next)->second.contains(anchor->expression));
        if (!isOperand ||
            (findsKnownValues(timeline[end->second].pass) && !addresses.contains(statement.fingerprints.location)))
            all.push_back({anchor->expression, end->second});
    }
    std::ranges::sort(all, {},
                      [](const Vanished& one) { return std::pair(one.expression.begin, -one.expression.end); });
    std::vector<Vanished> outermost;
    for (const Vanished& one : all) {
        if (outermost.empty() || one.expression.begin >= outermost.back().expression.end)
            outermost.push_back(one);
        else
            outermost.back().removedBy = std::max(outermost.back().removedBy, one.removedBy);
    }
    return outermost;
}

} // namespace gimlet
