#include "ir/Rtx.h"

#include <algorithm>

namespace gimlet {

const Rtx* singleSet(const Rtx& pattern)
{
    if (pattern.is("set"))
        return pattern.operands.size() == 2 ? &pattern : nullptr;
    if (!pattern.is("parallel") || pattern.operands.empty())
        return nullptr;
    const Rtx* found = nullptr;
    for (const Rtx& part : pattern.operands.front().operands) {
        if (part.is("clobber") || part.is("use"))
            continue;
        if (found || !part.is("set"))
            return nullptr;
        found = singleSet(part);
    }
    return found;
}

} // namespace gimlet
