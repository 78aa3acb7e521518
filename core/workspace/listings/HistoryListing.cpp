#include "listings/HistoryListing.h"

#include "ir/Symbol.h"
#include "links/Wording.h"
#include "process/Sentences.h"
#include "syntax/LineLexer.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int longestSubject = 200;

} // namespace

HistoryListing::HistoryListing(LinksPtr links, const Focus& focus) : m_links(std::move(links)), m_focus(focus)
{
    const Journey& journey = m_links->journey();
    if (const auto* range = std::get_if<TextRange>(&focus)) {
        m_subject = toQString(journey.source().text().text(*range).substr(0, longestSubject));
    } else if (const std::optional<Link<StatementAt>> at = m_links->statementOf(focus)) {
        m_subject = toQString((*journey.timeline()[at->target.step].snapshot)[at->target.statement].text);
        addFrames(at->target);
    }
    m_subject = m_subject.simplified();
    const History history = historyOf(*m_links, focus);
    m_entries.insert(m_entries.end(), history.events.begin(), history.events.end());
    for (const Link<AsmLineId>& line : journey.linesPrintedBy(history.survivors)) {
        if (journey.compilation().assembly->lines[line.target].isProgram())
            m_entries.emplace_back(line);
    }
    std::size_t codeWidth = 0;
    for (const Entry& entry : m_entries) {
        const auto [pass, verb] = wordsOf(entry);
        m_passWidth = std::max(m_passWidth, pass.size() + 2);
        m_verbWidth = std::max(m_verbWidth, verb.size() + 2);
        codeWidth = std::max(codeWidth, codeOf(entry).size());
    }
    widenText(std::size_t(m_passWidth + m_verbWidth) + codeWidth);
}

void HistoryListing::addFrames(StatementAt at)
{
    const Journey& journey = m_links->journey();
    const std::optional<Located> located = journey.placeOf(at.step, at.statement);
    if (!located || (!located->call && m_links->anchorOf(*located)))
        return;
    const auto add = [&](const Location& place, const std::string& function) {
        const std::optional<Anchor> anchor = journey.source().anchorOf(place);
        m_entries.emplace_back(Frame{place, function, m_entries.empty(), anchor ? Focus(anchor->expression) : Focus()});
    };
    std::optional<Location> location = *located->statement->location;
    const std::vector<const CallSite*> chain = journey.chainOf(located->call);
    for (const CallSite* call : chain) {
        if (location)
            add(*location, call->callee);
        location = call->location;
    }
    // With no chain, only the place is known.
    if (location)
        add(*location, chain.empty() ? std::string() : journey.function().name);
}

Focus HistoryListing::focusOf(const Entry& entry)
{
    if (const auto* event = std::get_if<Event>(&entry))
        return subjectOf(*event);
    if (const auto* line = std::get_if<Link<AsmLineId>>(&entry))
        return line->target;
    return std::get<Frame>(entry).focus;
}

std::pair<QString, QString> HistoryListing::wordsOf(const Entry& entry) const
{
    const auto hedged = [](const QString& verb, Evidence evidence) { return isGuess(evidence) ? verb + u'?' : verb; };
    if (const auto* event = std::get_if<Event>(&entry))
        return {toQString(m_links->journey().timeline()[event->step].pass.name),
                hedged(describe(m_links->journey(), *event), event->match.evidence)};
    if (const auto* line = std::get_if<Link<AsmLineId>>(&entry))
        return {u"final"_s, hedged(Sentences::tr("printed"), line->evidence)};
    return {Sentences::tr("source"),
            std::get<Frame>(entry).isInnermost ? Sentences::tr("written at") : Sentences::tr("called at")};
}

std::string HistoryListing::codeOf(const Entry& entry) const
{
    const Journey& journey = m_links->journey();
    if (const auto* frame = std::get_if<Frame>(&entry)) {
        const QString place = describeBriefly(frame->location);
        return (frame->function.empty() ? place : Sentences::tr("%1, in %2").arg(place, shortName(frame->function)))
            .toStdString();
    }
    if (const auto* line = std::get_if<Link<AsmLineId>>(&entry))
        return withSymbolsDemangled(journey.compilation().assembly->lines[line->target].text);
    const auto [step, id] = subjectOf(std::get<Event>(entry));
    const std::string& text = (*journey.timeline()[step].snapshot)[id].text;
    return text.substr(0, text.find('\n'));
}

Row HistoryListing::row(int index) const
{
    const Entry& entry = entryAt(index);
    const auto [pass, verb] = wordsOf(entry);
    const auto* event = std::get_if<Event>(&entry);
    const std::string code = codeOf(entry);
    const Notation notation = !event ? Notation::Instruction
                              : m_links->journey().timeline()[subjectOf(*event).step].snapshot->form == Form::Rtl
                                  ? Notation::CompactRtl
                                  : Notation::Gimple;
    Row row{.focus = focusOf(entry)};
    setText(row, code, std::holds_alternative<Frame>(entry) ? std::vector<Token>() : lexLine(code, notation));
    row.text.prepend(pass.leftJustified(m_passWidth) + verb.leftJustified(m_verbWidth));
    for (auto& [span, kind] : row.colours)
        span.start += int(m_passWidth + m_verbWidth);
    row.colours.push_back({{0, int(pass.size())}, TokenKind::Function});
    row.colours.push_back({{int(m_passWidth), int(verb.size())}, TokenKind::Comment});
    if (const auto* frame = std::get_if<Frame>(&entry))
        row.tip = describe(frame->location);
    else if (verb.endsWith(u'?'))
        row.tip = Sentences::tr("A guess: at some pass, only the source position agreed.");
    return row;
}

RowMarks HistoryListing::marks(const Focus& focus) const
{
    RowMarks marks;
    // Marking what the list is about would scroll away from its start.
    for (int index = 0; index < rowCount() && focus != m_focus; ++index) {
        if (!std::holds_alternative<Frame>(entryAt(index)) && focusOf(entryAt(index)) == focus)
            marks[index] = Evidence::Exact;
    }
    return marks;
}

} // namespace gimlet
