#include "commands/Commands.h"
#include "commands/Json.h"
#include "links/Wording.h"
#include "listings/IrListing.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

QJsonArray toJson(const std::vector<BlockIndex>& blocks)
{
    QJsonArray numbers;
    for (const BlockIndex block : blocks)
        numbers << block.value;
    return numbers;
}

QJsonArray toJson(const std::vector<EdgeChange>& edges)
{
    QJsonArray list;
    for (const auto& [from, edge] : edges)
        list << QJsonObject{{u"from"_s, from.value}, {u"to"_s, edge.to.value}};
    return list;
}

/// The first pass has nothing before it, so all that it has is new.
std::vector<Match> allCreated(const Snapshot& snapshot)
{
    std::vector<Match> matches;
    for (const StatementId id : snapshot.code())
        matches.push_back({MatchKind::Created, {}, id});
    return matches;
}

Result<Base> baseOf(const Subject& subject, StepId step)
{
    if (subject.options.namesOtherBuild()) {
        const Result<ComparisonPtr> other = compareWithOtherBuild(subject);
        if (!other)
            return other.failure();
        return Base{(*other)->passes()[(*other)->columnOf(step)].secondState, *other};
    }
    const Result<StepId> against = subject.options.against.isEmpty() ? std::max(step.previous(), StepId(0))
                                                                     : findStep(subject, subject.options.against);
    if (!against)
        return against.failure();
    return Base{*against, {}};
}

} // namespace

Result<Report> diffCommand(const Subject& subject)
{
    const Result<StepId> step = findStep(subject, subject.options.pass);
    const Result<Base> base = step ? baseOf(subject, *step) : step.failure();
    if (!base)
        return base.failure();
    const Journey& journey = *subject.journey;
    const Journey& earlier = base->comparison ? base->comparison->other() : journey;
    const bool isFirst = step->value == 0 && !base->comparison && subject.options.against.isEmpty();
    const auto changes = std::make_shared<const Changes>(journey, *step, *base);
    const Diff& diff = changes->diff;
    const QString pass = toQString(journey.timeline()[*step].pass.toString());
    if (!subject.options.json) {
        const IrListing listing(std::make_shared<const Links>(subject.journey), *step, IrStyle::Text, changes);
        return Report{{},
                      isFirst ? u"%1: %2\n"_s.arg(pass, describeChanges(journey.timeline()[*step]))
                              : u"%1, %2: %3\n%4"_s.arg(pass, changes->title, describeChanges(diff.matching),
                                                        textOf(listing, true))};
    }
    StatementWriter before(earlier);
    StatementWriter after(journey);
    QJsonArray list;
    for (const Match& match : isFirst ? allCreated(*diff.after) : diff.changes()) {
        list << QJsonObject{
            {u"kind"_s, nameOf(match.kind)},
            {u"before"_s,
             before.toJson(base->step, match.kind == MatchKind::Created ? OptionalStatement() : match.before)},
            {u"after"_s, after.toJson(*step, match.after)}};
    }
    Report report{functionFields(&journey), {}};
    report.json["pass"_L1] = pass;
    report.json["against"_L1] = isFirst ? QJsonValue() : toQString(earlier.timeline()[base->step].pass.toString());
    report.json["changes"_L1] = list;
    report.json["blocks"_L1] =
        QJsonObject{{u"added"_s, toJson(diff.addedBlocks())}, {u"removed"_s, toJson(diff.removedBlocks())}};
    report.json["edges"_L1] =
        QJsonObject{{u"added"_s, toJson(diff.addedEdges())}, {u"removed"_s, toJson(diff.removedEdges())}};
    return report;
}

} // namespace gimlet
