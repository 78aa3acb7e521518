#include "links/Vanished.h"

#include "analysis/History.h"
#include "ir/Text.h"

#include <set>
#include <unordered_set>

namespace gimlet {
namespace {

/// Jumps and returns become edges, and a clobber only marks the end of a variable's life.
bool computes(const Statement& statement)
{
    return statement.kind != StatementKind::Goto && statement.kind != StatementKind::Return &&
           !contains(statement.text, "{CLOBBER");
}

/// The offsets of all that GCC marked and that has a part in an instruction.
std::set<int> livingOffsets(const Links& links)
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
    std::set<int> living;
    for (const Hash location : locations) {
        if (const Anchor* anchor = links.anchorAt(location))
            living.insert(anchor->offset);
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

bool isOneOf(const PassId& pass, std::string_view names)
{
    std::string_view name = pass.name;
    takeLastNumber(name);
    return contains(names, " " + std::string(name) + " ");
}

/// These remove what is never run, never used or already known.
bool removesWhatIsDead(const PassId& pass)
{
    return isOneOf(pass, " ccp cddce cfg copyprop cse dce dom dse evrp fre rtl_dce ud_dce vrp ");
}

/// `x_1 = 5;` or `x_1 = y_2;`, whose right side lives on wherever it is put in for `x_1`.
bool isCopy(const Statement& statement)
{
    const std::string_view value =
        std::string_view(statement.text).substr(std::min(statement.text.size(), statement.definition().size() + 3));
    return statement.kind == StatementKind::Assignment && !value.empty() &&
           (contains("-&\"0123456789", value.substr(0, 1))
                ? !contains(value, " ") || value.front() == '"'
                : statement.names.size() == 2 && value.size() == std::size_t(statement.names.back().length) + 1);
}

/// Any other pass may do a statement's work in a new way, as when it makes one vector store of two, or `bswap` of
/// shifts. These are the positions of what such a pass replaced, and of the operands that it made needless.
std::unordered_set<Hash> absorbedPositions(const Journey& journey)
{
    const Timeline& timeline = journey.timeline();
    // Without the plugin, inlined code cannot be followed to its call.
    const std::string_view rewritesNothing =
        journey.compilation().usedPlugin ? " eh einline inline lower ssa " : " eh lower ssa ";
    std::unordered_set<Hash> absorbed;
    for (const StepId id : IdRange<StepId>{StepId(1), timeline.lastGimple()->next()}) {
        const Step& step = timeline[id];
        if (!step.changed || isOneOf(step.pass, rewritesNothing))
            continue;
        const bool onlyPutsIn = removesWhatIsDead(step.pass);
        const Snapshot& before = *timeline[id.previous()].snapshot;
        std::unordered_map<std::string_view, StatementId> definitions;
        for (const StatementId statement : before.code())
            definitions.emplace(before[statement].definition(), statement);
        std::vector<StatementId> pending;
        const auto followOperands = [&](const Statement& user, const Statement* newForm) {
            for (const Name& name : user.names) {
                const auto isSame = [&](const Name& other) { return other.in(newForm->text) == name.in(user.text); };
                if (newForm && std::ranges::any_of(newForm->names, isSame))
                    continue;
                if (auto source = definitions.extract(name.in(user.text));
                    source && (!onlyPutsIn || isCopy(before[source.mapped()])))
                    pending.push_back(source.mapped());
            }
        };
        for (const Match& match : step.matching->matches) {
            if (!onlyPutsIn && (match.kind == MatchKind::Removed || match.kind == MatchKind::Merged))
                pending.push_back(*match.before);
            else if (match.kind == MatchKind::Modified)
                followOperands(before[*match.before], &(*step.snapshot)[*match.after]);
        }
        while (!pending.empty()) {
            const Statement& statement = before[pending.back()];
            pending.pop_back();
            absorbed.insert(statement.fingerprints.location);
            followOperands(statement, nullptr);
        }
    }
    return absorbed;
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
    // Foreign dumps may lack the logs that lead from an instruction to all its statements.
    if (journey.printedLines().empty() || journey.compilation().build.dumps || !timeline.lastGimple())
        return {};
    const std::set<int> living = livingOffsets(links);
    const std::unordered_map<Hash, StepId> ends = lastSeen(journey);

    // Only the first GIMPLE is surely the function's own: the source of what is inlined may have code elsewhere.
    const Step& first =
        *std::ranges::find(timeline.steps(), Form::Gimple, [](const Step& step) { return step.snapshot->form; });
    std::unordered_set<Hash> foldedIn = absorbedPositions(journey);
    foldedIn.merge(addressesIn(*first.snapshot));
    std::vector<Vanished> all;
    for (const StatementId id : first.snapshot->code()) {
        const Statement& statement = (*first.snapshot)[id];
        const Anchor* anchor = first.callOf(id) ? nullptr : links.anchorAt(statement.fingerprints.location);
        const auto end = ends.find(statement.fingerprints.location);
        if (!anchor || !computes(statement) || end == ends.end() || !removesWhatIsDead(timeline[end->second].pass) ||
            foldedIn.contains(statement.fingerprints.location))
            continue;
        if (const auto next = living.lower_bound(anchor->expression.begin);
            next == living.end() || *next >= anchor->expression.end)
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
