#include "experiments/OptionalPasses.h"

#include "ir/Text.h"
#include "process/Sentences.h"

#include <array>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

// A name with no number stands for all instances of the pass. Some that look optional are not: GCC crashes without
// `ce2` once its neighbours are off, `bbro` has to finish what `bbpart` began, and the IPA inliner is also what
// points calls to the clones that `cp` and `sra` made.
constexpr std::string_view treePasses =
    " aprefetch backprop bswap ccp cdce cddce ch ch_vect copyprop cselim cunroll cunrolli dce dom dse einline esra"
    " ethread evrp fnsplit forwprop fre ifcombine iftoswitch isolate-paths ivcanon ivopts laddress ldist lim"
    " linterchange local-pure-const lsplit lversion mergephi modref nrv pcom phiopt phiprop pre reassoc recip sccp"
    " sincos sink slp slsr split-paths sra store-merging strlen switchconv tailc tailr thread threadfull tracer"
    " uncprop unrolljam unswitch vect vrp widening_mul ";
constexpr std::string_view ipaPasses = " cp icf modref pure-const sra static-var ";
constexpr std::string_view rtlPasses =
    " auto_inc_dec ce1 ce3 cmpelim combine cprop cprop_hardreg csa cse cse_local dse fwprop gcse hoist loop2_doloop"
    " loop2_invariant loop2_unroll peephole pre ree rnreg rtl_dce sched store_motion stv ud_dce web ";

/// As `-fdump-passes` and `-fdisable` spell it.
QString switchOf(const PassId& pass)
{
    const QString id = flagNameOf(pass);
    return id == "rtl-pre"_L1 ? u"rtl-rtl pre"_s : id;
}

std::optional<PassId> passOfSwitch(std::string_view text)
{
    const std::string_view family = takeUntil(text, '-');
    skip(text, "rtl ");
    if (family != "tree" && family != "ipa" && family != "rtl")
        return std::nullopt;
    return PassId{family == "tree"  ? PassFamily::Tree
                  : family == "ipa" ? PassFamily::Ipa
                                    : PassFamily::Rtl,
                  std::string(text)};
}

} // namespace

bool isOptional(const PassId& pass)
{
    const std::string_view list = std::array{treePasses, ipaPasses, rtlPasses}.at(std::size_t(pass.family));
    std::string_view stem = pass.name;
    takeLastNumber(stem);
    return contains(list, " " + pass.name + " ") || contains(list, " " + std::string(stem) + " ");
}

QStringList flagsWithout(const PassId& pass, std::optional<int> fromFunction)
{
    // The early inliner also inlines what is always_inline, which has no other code.
    if (pass.is(PassFamily::Tree, "einline") && !fromFunction)
        return {u"-fno-early-inlining"_s};
    const QString range =
        fromFunction ? u"=%1:%2"_s.arg(*fromFunction).arg(std::numeric_limits<int>::max()) : QString();
    QStringList flags{"-fdisable-"_L1 + switchOf(pass) + range};
    // If-conversion leaves two versions of a loop, and only the vectorizer can choose between them.
    if (pass.is(PassFamily::Tree, "vect"))
        flags << "-fdisable-tree-ifcvt"_L1 + range;
    return flags;
}

Result<std::vector<PassId>> optionalPassesOf(const Toolchain& toolchain, const std::stop_token& stop)
{
    const ProcessResult listing =
        runProcess(toolchain.command({u"-fdump-passes"_s, u"-xc"_s, u"-S"_s, u"-o"_s, u"-"_s, u"/dev/null"_s}), stop);
    std::vector<PassId> passes;
    for (std::string_view rest(listing.errors.constData(), std::size_t(listing.errors.size())); !rest.empty();) {
        std::string_view line = takeUntil(rest, '\n');
        if (const std::optional<PassId> pass = passOfSwitch(trimmed(takeUntil(line, ':'))); pass && isOptional(*pass))
            passes.push_back(*pass);
    }
    if (passes.empty())
        return Failure{Sentences::tr("GCC did not list its passes. %1").arg(listing.sentence)};
    return passes;
}

} // namespace gimlet
