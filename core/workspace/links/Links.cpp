#include "links/Links.h"

#include "ir/Text.h"

namespace gimlet {

Links::Links(JourneyPtr journey) : m_journey(std::move(journey))
{
    const SourceMap& source = m_journey->source();
    for (const Step& step : m_journey->timeline().steps()) {
        for (const StatementId id : step.changed ? step.snapshot->code() : std::vector<StatementId>()) {
            const Statement& statement = (*step.snapshot)[id];
            if (statement.location && !m_anchors.contains(statement.fingerprints.location))
                m_anchors[statement.fingerprints.location] = source.anchorOf(*statement.location);
        }
    }
    for (const auto& [location, anchor] : m_anchors) {
        if (anchor)
            m_linesWithCode.push_back(source.text().lineAt(anchor->offset));
    }
    std::ranges::sort(m_linesWithCode);
    for (const CallSite& call : m_journey->callSites().calls)
        m_callAnchors.add(call.location ? source.anchorOf(*call.location) : std::nullopt);
}

const Anchor* Links::anchorAt(Hash location) const
{
    const auto found = m_anchors.find(location);
    return found != m_anchors.end() && found->second ? &*found->second : nullptr;
}

const Anchor* Links::anchorOf(const Located& located) const
{
    const Anchor* anchor = located.statement ? anchorAt(located.statement->fingerprints.location) : nullptr;
    for (OptionalCall call = located.call; call && !anchor; call = m_journey->callSites().calls[*call].outer)
        anchor = m_callAnchors[*call] ? &*m_callAnchors[*call] : nullptr;
    return anchor;
}

std::function<bool(const Located&)> Links::isIn(TextRange range) const
{
    // A C call is marked at the start of its callee, so an expression can hold the mark of a larger one.
    const bool isExpression = std::ranges::any_of(
        m_anchors, [&](const auto& entry) { return entry.second && entry.second->expression == range; });
    const auto holds = [=](const Anchor& anchor) {
        return isExpression ? range.contains(anchor.expression) : range.contains(anchor.offset);
    };
    Table<CallId, char> holdsCall;
    for (const CallSite& call : m_journey->callSites().calls) {
        const std::optional<Anchor>& anchor = m_callAnchors[holdsCall.endId()];
        holdsCall.add(char((anchor && holds(*anchor)) || (call.outer && holdsCall[*call.outer])));
    }
    return [this, holds, holdsCall](const Located& located) {
        const Anchor* own = anchorAt(located.statement->fingerprints.location);
        return (own && holds(*own)) || (located.call && holdsCall[*located.call]);
    };
}

int Links::sourceLine(AsmLineId line) const
{
    const std::optional<Link<StatementAt>> at = statementOf(line);
    return at && !isGuess(at->evidence) ? sourceLine(at->target.step, at->target.statement) : 0;
}

bool Links::hasCode(int sourceLine) const
{
    return std::ranges::binary_search(m_linesWithCode, sourceLine);
}

Focus Links::focusAt(int offset) const
{
    std::optional<TextRange> smallest;
    for (const auto& [location, anchor] : m_anchors) {
        if (anchor && anchor->expression.contains(offset) &&
            (!smallest || anchor->expression.size() < smallest->size()))
            smallest = anchor->expression;
    }
    if (smallest)
        return *smallest;
    const SourceText& text = m_journey->source().text();
    const int number = text.lineAt(offset);
    if (!hasCode(number))
        return {};
    return text.codeOfLine(number);
}

std::optional<Link<StatementAt>> Links::statementOf(const Focus& focus) const
{
    if (const auto* statement = std::get_if<StatementAt>(&focus))
        return Link<StatementAt>{*statement, Evidence::Exact};
    const auto* line = std::get_if<AsmLineId>(&focus);
    const std::optional<Link<StatementId>> insn = line ? m_journey->insnOf(*line) : std::nullopt;
    if (!insn)
        return std::nullopt;
    return Link<StatementAt>{{*m_journey->timeline().lastRtl(), insn->target}, insn->evidence};
}

std::vector<Link<TextRange>> Links::source(const Focus& focus) const
{
    if (const auto* range = std::get_if<TextRange>(&focus))
        return {{*range, Evidence::Exact}};
    std::vector<Link<TextRange>> ranges;
    if (const std::optional<Link<StatementAt>> at = statementOf(focus)) {
        for (const Link<Located>& located : m_journey->locatedBy(at->target.step, at->target.statement)) {
            if (const Anchor* anchor = anchorOf(located.target))
                addLink(ranges, anchor->expression, weaker(at->evidence, located.evidence));
        }
    }
    return ranges;
}

int Links::sourceLine(StepId step, StatementId id) const
{
    for (const Link<Located>& located : m_journey->locatedBy(step, id)) {
        if (const Anchor* anchor = anchorOf(located.target); anchor && !isGuess(located.evidence))
            return m_journey->source().text().lineAt(anchor->offset);
    }
    return 0;
}

StatementLinks Links::statementsIn(TextRange range, StepId step) const
{
    const auto isInRange = isIn(range);
    StatementLinks found;
    for (const StatementId id : m_journey->timeline()[step].snapshot->code()) {
        Evidence best = Evidence::None;
        for (const Link<Located>& located : m_journey->locatedBy(step, id)) {
            if (isInRange(located.target))
                best = stronger(best, located.evidence);
        }
        if (best != Evidence::None)
            found.push_back({id, best});
    }
    return found;
}

StatementLinks Links::insnsFrom(const StatementLinks& lastGimple, StepId step) const
{
    StatementLinks found;
    for (const StatementId id : m_journey->timeline()[step].snapshot->code()) {
        Evidence best = Evidence::None;
        for (const Link<StatementId>& origin : m_journey->origins().of(step, id).statements) {
            const auto link = std::ranges::lower_bound(lastGimple, origin.target, {}, &Link<StatementId>::target);
            if (link != lastGimple.end() && link->target == origin.target)
                best = stronger(best, weaker(link->evidence, origin.evidence));
        }
        if (best != Evidence::None)
            found.push_back({id, best});
    }
    return found;
}

StatementLinks Links::statements(const Focus& focus, StepId step) const
{
    if (const auto* range = std::get_if<TextRange>(&focus))
        return statementsIn(*range, step);
    const std::optional<Link<StatementAt>> at = statementOf(focus);
    if (!at)
        return {};

    const Timeline& timeline = m_journey->timeline();
    const StepId from = at->target.step;
    const StatementLinks start{{at->target.statement, at->evidence}};
    const bool fromRtl = timeline[from].snapshot->form == Form::Rtl;
    const bool toRtl = timeline[step].snapshot->form == Form::Rtl;
    if (fromRtl == toRtl)
        return timeline.trace(start, from, step);
    if (toRtl)
        return insnsFrom(timeline.trace(start, from, *timeline.lastGimple()), step);
    StatementLinks origins = m_journey->origins().of(from, at->target.statement).statements;
    for (Link<StatementId>& origin : origins)
        origin.evidence = weaker(origin.evidence, at->evidence);
    return timeline.trace(origins, *timeline.lastGimple(), step);
}

std::vector<Link<AsmLineId>> Links::instructions(const Focus& focus) const
{
    std::vector<Link<AsmLineId>> lines;
    const auto* focused = std::get_if<AsmLineId>(&focus);
    if (focused)
        lines.push_back({*focused, Evidence::Exact});
    const std::optional<StepId> last = m_journey->timeline().lastRtl();
    const StatementLinks insns = last ? statements(focus, *last) : StatementLinks();
    for (const Link<AsmLineId>& line : m_journey->linesPrintedBy(insns)) {
        if (!focused || *focused != line.target)
            lines.push_back(line);
    }
    return lines;
}

} // namespace gimlet
