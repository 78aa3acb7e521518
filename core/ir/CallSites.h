#pragma once

#include "ir/Id.h"
#include "ir/Location.h"

namespace gimlet {

using CallId = Id<struct CallTag>;
using OptionalCall = OptionalId<CallId>;

struct CallSite {
    std::optional<Location> location;
    std::string callee;
    /// The inlined call in whose body this one stands.
    OptionalCall outer;
};

/// The inliner's last word on a call that the early inliner had left.
struct InlineVerdict {
    CallId call;
    /// Empty if the call was inlined.
    std::string reason;
};

/// What Gimlet's plugin says about the calls of one function. No dump holds this.
struct CallSites {
    Table<CallId, CallSite> calls;
    std::vector<InlineVerdict> verdicts;
};

/// For each line of a snapshot, the innermost inlined call that it came from.
using InlinedLines = Table<StatementId, OptionalCall>;

} // namespace gimlet
