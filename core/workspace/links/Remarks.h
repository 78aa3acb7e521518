#pragma once

#include "ir/Remark.h"
#include "links/Links.h"

namespace gimlet {

struct PlacedRemark : Remark {
    StepId step;
    /// The loop's test, the call or the statement that it is about, as its pass found it. Absent if several could be.
    std::optional<StatementAt> statement;
    /// In the user's file: its own place, or the call that the code was inlined with.
    std::optional<Anchor> anchor;
    /// The inlined call that it is in, if that is known.
    OptionalCall call;
};

/// That a library's function cannot be inlined is true of nearly every call, so it comes last and gets no mark.
bool isRoutine(const Remark& remark);

QString describe(RemarkKind kind);
QChar signOf(RemarkKind kind);
/// `vect: loop vectorized`, a line for each.
QString describe(const Timeline& timeline, const std::vector<const PlacedRemark*>& remarks);

/// All that the passes said about a function, each thing once, in the order of the source. It reads their logs.
std::vector<PlacedRemark> remarksOf(const Links& links, const std::stop_token& stop);

} // namespace gimlet
