#include "commands/Commands.h"
#include "commands/Json.h"
#include "commands/Output.h"
#include "links/Wording.h"
#include "listings/HistoryListing.h"

using namespace Qt::StringLiterals;

namespace gimlet {

Result<Report> traceCommand(const Subject& subject)
{
    const Journey& journey = *subject.journey;
    const HistoryListing history(std::make_shared<const Links>(subject.journey),
                                 journey.source().text().codeOfLine(*subject.options.line));
    if (history.rowCount() == 0)
        printError(u"%1 has no statement from line %2."_s.arg(shortName(journey.function().signature))
                       .arg(*subject.options.line));
    printError(describeFate(*subject.compilation, journey.functionId()));
    if (!subject.options.json)
        return Report{{}, textOf(history)};

    StatementWriter writer(journey);
    QJsonArray events;
    QJsonArray instructions;
    for (int index = 0; index < history.rowCount(); ++index) {
        if (const auto* line = std::get_if<Link<AsmLineId>>(&history.entryAt(index)))
            instructions << toQString(subject.compilation->assembly->lines[line->target].text);
        const auto* event = std::get_if<Event>(&history.entryAt(index));
        if (!event)
            continue;
        const Match& match = event->match;
        events << QJsonObject{
            {u"pass"_s, toQString(journey.timeline()[event->step].pass.toString())},
            {u"kind"_s, nameOf(match.kind)},
            {u"before"_s, writer.toJson(event->step.previous(),
                                        match.kind == MatchKind::Created ? OptionalStatement() : match.before)},
            {u"after"_s, writer.toJson(event->step, match.after)},
            {u"summary"_s, describe(journey, *event)},
            {u"evidence"_s, nameOf(match.evidence)}};
    }
    Report report{functionFields(&journey), {}};
    report.json["events"_L1] = events;
    report.json["instructions"_L1] = instructions;
    return report;
}

} // namespace gimlet
