// Measures the GIMPLE matcher against the addresses that statements have inside GCC. docs/links.md has the figures.
//
//   accuracy                    every function of stb_image at -O2
//   accuracy --sample           every eighth of them
//   accuracy FILE [GCC FLAGS]   any other file

#include "analysis/Renaming.h"
#include "ir/Text.h"
#include "support/Support.h"

#include <iostream>

namespace gimlet::test {
namespace {

constexpr double leastPercent = 98;
constexpr int sampleStride = 8;

struct Score {
    double claimed = 0;
    double claimedRightly = 0;
    double real = 0;
    double found = 0;

    [[nodiscard]] double precision() const { return 100 * claimedRightly / claimed; }
    [[nodiscard]] double recall() const { return 100 * found / real; }
};

struct Tally {
    Score all;
    Score modified;
    /// Pairs that the matcher claims and GCC does not have, of which both statements define the same SSA name.
    int rebuilt = 0;
    int passes = 0;
    int misaligned = 0;
};

/// The addresses after each pass, by function and pass.
using Truth = std::map<std::pair<int, std::string>, std::string_view>;

Truth readTruth(std::string_view text)
{
    Truth truth;
    while (!text.empty()) {
        std::string_view line = takeUntil(text, '\n');
        const int uid = takeNumber(line).value_or(0);
        skip(line, " ");
        const std::string pass(takeUntil(line, ' '));
        truth[{uid, pass}] = line;
    }
    return truth;
}

/// Absent if the dump and the plugin do not list equally many statements.
std::optional<std::unordered_map<std::string_view, StatementId>> byAddress(std::string_view addresses,
                                                                           const Snapshot& snapshot)
{
    std::unordered_map<std::string_view, StatementId> statements;
    for (const StatementId id : snapshot.code())
        statements[takeUntil(addresses, ' ')] = id;
    return addresses.empty() && !statements.contains("") ? std::optional(statements) : std::nullopt;
}

void score(const Step& first, const Step& second, const std::vector<Match>& real, Tally& tally)
{
    const Snapshot& before = *first.snapshot;
    const Snapshot& after = *second.snapshot;
    const Renaming renaming(before, after, real);
    const BlockMatching blocks(before, after, real);
    std::map<std::pair<StatementId, StatementId>, bool> isModified;
    for (const Match& pair : real) {
        const bool modified = renaming.compare(before[*pair.before], after[*pair.after], blocks) == MatchKind::Modified;
        isModified[{*pair.before, *pair.after}] = modified;
        ++tally.all.real;
        tally.modified.real += modified;
    }
    for (const Match& claim : second.matching->matches) {
        if (!claim.continues())
            continue;
        const auto truly = isModified.find({*claim.before, *claim.after});
        const bool isRight = truly != isModified.end();
        const std::string_view name = before[*claim.before].definition();
        ++tally.all.claimed;
        tally.all.claimedRightly += isRight;
        tally.all.found += isRight;
        tally.modified.claimed += claim.kind == MatchKind::Modified;
        tally.modified.claimedRightly += claim.kind == MatchKind::Modified && isRight;
        tally.modified.found += isRight && truly->second;
        tally.rebuilt +=
            !isRight && claim.kind == MatchKind::Modified && !name.empty() && name == after[*claim.after].definition();
    }
}

void measure(const Journey& journey, const Truth& truth, Tally& tally)
{
    const Timeline& timeline = journey.timeline();
    std::string_view addresses;
    for (const StepId id : timeline.steps().ids()) {
        // An IPA pass that only prints has no line, and leaves the statements as they were.
        const auto own = truth.find({journey.function().record->uid.value, timeline[id].pass.toString()});
        const std::string_view earlier = std::exchange(addresses, own == truth.end() ? addresses : own->second);
        if (earlier.empty() || own == truth.end() || !timeline[id].changed)
            continue;
        const auto before = byAddress(earlier, *timeline[id.previous()].snapshot);
        const auto after = byAddress(addresses, *timeline[id].snapshot);
        ++(before && after ? tally.passes : tally.misaligned);
        if (!before || !after)
            continue;
        std::vector<Match> real;
        for (const auto& [address, statement] : *before) {
            if (after->contains(address))
                real.emplace_back(MatchKind::Kept, statement, after->at(address));
        }
        std::ranges::sort(real, {}, &Match::before);
        score(timeline[id.previous()], timeline[id], real, tally);
    }
}

QString buildPlugin(const Scratch& scratch)
{
    const QString headers = findToolchain("gcc", cacheFolder(), {})->pluginFolder + "/include";
    const ProcessResult result = runProcess(
        {"g++", {"-shared", "-fPIC", "-fno-rtti", "-I", headers, GIMLET_TRUTH_PLUGIN, "-o", scratch.path("truth.so")}});
    if (!result.succeeded())
        throw std::runtime_error(result.errors.toStdString());
    return scratch.path("truth.so");
}

bool run(const QStringList& arguments)
{
    const bool isSample = arguments == QStringList{"--sample"};
    const bool isStb = isSample || arguments.isEmpty();
    Build build = isStb ? buildOf("/usr/include/stb/stb_image.h", "-O2 -x c -DSTB_IMAGE_IMPLEMENTATION")
                        : buildOf(arguments.front(), arguments.mid(1).join(' '));
    const Wanted wanted = everyNthFunction(build, isSample ? sampleStride : 1);
    const Scratch scratch;
    // With no garbage collected, no address is used twice.
    build.input.flags << "-fplugin=" + buildPlugin(scratch) << "-fplugin-arg-truth-file=" + scratch.path("truth")
                      << "--param=ggc-min-heapsize=16000000";
    const CompilationPtr compilation = compile(build, {wanted}, cacheFolder(), {});
    const std::string text = readWholeFile(scratch.path("truth").toStdString());
    const Truth truth = readTruth(text);
    Tally tally;
    for (const FunctionId id : compilation->catalog.functions().ids()) {
        if (compilation->catalog[id].record && compilation->covers(id))
            measure(journeyIn(compilation, id), truth, tally);
    }
    std::printf("%d passes that changed a function, %d left out because the two lists did not line up\n", tally.passes,
                tally.misaligned);
    for (const auto& [name, one] : {std::pair("all statements", tally.all), {"modified alone", tally.modified}})
        std::printf("%s: precision %.2f%% of %.0f, recall %.2f%% of %.0f\n", name, one.precision(), one.claimed,
                    one.recall(), one.real);
    std::printf("%d of the %.0f wrongly modified define the same SSA name before and after\n", tally.rebuilt,
                tally.modified.claimed - tally.modified.claimedRightly);
    return tally.all.precision() >= leastPercent && tally.all.recall() >= leastPercent &&
           tally.misaligned * 100 < tally.passes;
}

} // namespace
} // namespace gimlet::test

int main(int argc, char** argv)
{
    return gimlet::test::runProgram(argc, argv, gimlet::test::run);
}
