#include "dumps/CallSiteReader.h"

#include "ir/Text.h"

#include <map>
#include <unordered_map>
#include <utility>

namespace gimlet {
namespace {

int takeField(std::string_view& text)
{
    const int number = takeNumber(text).value_or(-1);
    text.remove_prefix(std::min<std::size_t>(1, text.size()));
    return number;
}

CallSite readCall(std::string_view line, CallId self)
{
    const CallId outer(takeField(line));
    Location location{{}, takeField(line), takeField(line)};
    const std::string_view callee = takeUntil(line, '\t');
    location.file = line;
    return {location.line > 0 ? std::optional(location) : std::nullopt, std::string(callee),
            outer < self ? outer : OptionalCall()};
}

/// The plugin names a statement by its block and its place there, PHIs aside, and an insn by its UID.
Hash keyOf(int block, int place)
{
    return mix(Hash(block), Hash(place));
}

std::unordered_map<Hash, StatementId> indexByPlace(const Snapshot& snapshot)
{
    std::unordered_map<Hash, StatementId> index;
    OptionalBlock block;
    int place = 0;
    for (const StatementId id : snapshot.code()) {
        if (std::exchange(block, snapshot.lines[id].block) != snapshot.lines[id].block)
            place = 0;
        if (snapshot[id].insn)
            index[keyOf(0, snapshot[id].insn->uid.value)] = id;
        else if (block && snapshot[id].kind != StatementKind::Phi)
            index[keyOf(block->value, place++)] = id;
    }
    return index;
}

/// Null unless each statement that the plugin lists is there, at the position that the plugin gives.
std::shared_ptr<const InlinedLines> readLines(std::string_view text, const Snapshot& snapshot, CallId end)
{
    const std::unordered_map<Hash, StatementId> index = indexByPlace(snapshot);
    InlinedLines lines(snapshot.lines.size());
    while (!text.empty()) {
        const int block = takeField(text);
        const auto found = index.find(keyOf(block, takeField(text)));
        const Location location{{}, takeField(text), takeField(text)};
        const CallId call(takeField(text));
        if (found == index.end() || call >= end)
            return nullptr;
        const SharedLocation& own = snapshot[found->second].location;
        if (own && location.line > 0 && (own->line != location.line || own->column != location.column))
            return nullptr;
        lines[found->second] = call;
    }
    return std::make_shared<const InlinedLines>(std::move(lines));
}

} // namespace

CallSites readCallSites(std::string_view text, std::vector<Visit>& visits)
{
    CallSites sites;
    std::map<std::string_view, std::string_view> linesByPass;
    std::string_view lines;
    while (!text.empty()) {
        std::string_view line = takeUntil(text, '\n');
        if (skip(line, "call\t")) {
            sites.calls.add(readCall(line, sites.calls.endId()));
        } else if (skip(line, "verdict\t")) {
            if (const CallId call(takeField(line)); sites.calls.ids().contains(call))
                sites.verdicts.push_back({call, std::string(line)});
        } else if (skip(line, "after\t")) {
            const std::string_view pass = takeUntil(line, '\t');
            linesByPass[pass] = lines = line == "same" ? lines : line;
        }
    }

    // A step that the plugin does not see, such as an IPA pass that only prints, has what the one before it had.
    lines = {};
    const Visit* before = nullptr;
    for (Visit& visit : visits) {
        const auto own = linesByPass.find(visit.pass.toString());
        const std::string_view earlier = std::exchange(lines, own == linesByPass.end() ? lines : own->second);
        if (before && before->snapshot == visit.snapshot && earlier.data() == lines.data())
            visit.inlined = before->inlined;
        else if (!lines.empty())
            visit.inlined = readLines(lines, *visit.snapshot, sites.calls.endId());
        before = &visit;
    }
    return sites;
}

} // namespace gimlet
