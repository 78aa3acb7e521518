#pragma once

#include "experiments/Trials.h"
#include "ir/PassId.h"

namespace gimlet {

struct Bisection {
    enum class Verdict {
        Found,
        /// The program behaves the same with all optional passes as with none.
        NoDifference,
        NotRepeatable,
        /// The builds between some passes failed, so it is one of `suspects`.
        Undecided,
    };

    Verdict verdict = Verdict::NoDifference;
    std::vector<PassId> suspects;
    /// The symbols of the functions in which the pass may have done it; one if that is known.
    std::vector<std::string> functions;
    Behaviour without;
    Behaviour with;
    int builds = 0;
    int skipped = 0;
    /// How many optional passes had to stay on for the program to build at all.
    int neededToBuild = 0;

    [[nodiscard]] std::optional<PassId> pass() const
    {
        return verdict == Verdict::Found ? std::optional(suspects.front()) : std::nullopt;
    }
};

/// Finds the first optional pass with which the program behaves otherwise than with none, all later ones being off.
/// `Trials` explains `test`. `onBuild` is told the number of each build as it starts.
Result<Bisection> bisect(const Toolchain& toolchain, const CompileInput& input, const QStringList& test,
                         const std::stop_token& stop, const std::function<void(int)>& onBuild = {});

/// The flags that leave only the first `count` of `passes` on.
QStringList flagsForCut(const std::vector<PassId>& passes, int count);

} // namespace gimlet
