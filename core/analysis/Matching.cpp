#include "analysis/Matching.h"

#include "analysis/ExpandMatcher.h"
#include "analysis/GimpleMatcher.h"
#include "analysis/RtlMatcher.h"

namespace gimlet {

bool Matching::changed() const
{
    return structureChanged || std::ranges::any_of(matches, [](const Match& m) { return m.kind > MatchKind::Renamed; });
}

Matching match(const Snapshot& before, const Snapshot& after, const PassId& pass, const LogFacts& facts)
{
    if (before.form == Form::Rtl)
        return matchRtl(before, after, pass, facts);
    Matching matching = after.form == Form::Rtl ? matchExpansion(before, after, facts) : matchGimple(before, after);
    matching.structureChanged |= before.form != after.form;
    return matching;
}

} // namespace gimlet
