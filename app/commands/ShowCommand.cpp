#include "builds/Explorer.h"
#include "commands/Commands.h"
#include "commands/ExplainedText.h"
#include "commands/Json.h"
#include "links/Wording.h"
#include "listings/IrListing.h"

#include <array>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

QJsonObject toJson(const Edge& edge, bool isBack)
{
    static constexpr std::array names{"fallthru"_L1, "true"_L1,    "false"_L1, "eh"_L1,
                                      "abnormal"_L1, "sibcall"_L1, "fake"_L1,  "crossing"_L1};
    QJsonArray kinds;
    for (std::size_t kind = 0; kind < names.size(); ++kind) {
        if (edge.is(EdgeKind(kind)))
            kinds << QString(names.at(kind));
    }
    if (isBack)
        kinds << u"back"_s;
    return {{u"to"_s, edge.to.value},
            {u"kinds"_s, kinds},
            {u"probability"_s, edge.permille ? *edge.permille / 1000.0 : QJsonValue()}};
}

QJsonObject blockJson(StatementWriter& writer, StepId step, const QJsonValue& index, IdRange<StatementId> lines,
                      const QJsonArray& successors)
{
    const Snapshot& snapshot = *writer.timeline()[step].snapshot;
    QJsonArray statements;
    for (const StatementId id : lines) {
        const StatementKind kind = snapshot[id].kind;
        const bool labelsPlace = kind == StatementKind::Label && snapshot.blocks.empty();
        if (snapshot[id].isCode() || labelsPlace || kind == StatementKind::Generic ||
            kind == StatementKind::NotUnderstood)
            statements << writer.toJson(step, id);
    }
    return {{u"index"_s, index}, {u"statements"_s, statements}, {u"successors"_s, successors}};
}

/// What stands outside all blocks comes in blocks with no index.
QJsonArray blocksJson(const Journey& journey, StepId step, Explainer* explainer)
{
    StatementWriter writer(journey, explainer);
    const Snapshot& snapshot = *journey.timeline()[step].snapshot;
    const Loops loops = findLoops(snapshot);
    QJsonArray blocks;
    StatementId next(0);
    const auto addLooseLines = [&](StatementId end) {
        const QJsonObject loose = blockJson(writer, step, QJsonValue::Null, {next, std::max(next, end)}, {});
        if (!loose["statements"_L1].toArray().isEmpty())
            blocks << loose;
    };
    for (const Block& block : snapshot.blocks) {
        QJsonArray successors;
        for (const Edge& edge : block.successors)
            successors << toJson(edge, loops.backEdges.contains({block.index, edge.to}));
        addLooseLines(block.lines.first);
        blocks << blockJson(writer, step, block.index.value, block.lines, successors);
        next = std::max(next, block.lines.last);
    }
    addLooseLines(snapshot.lines.endId());
    return blocks;
}

} // namespace

Result<Report> showCommand(const Subject& subject)
{
    const Result<StepId> id = findStep(subject, subject.options.pass);
    if (!id)
        return id.failure();
    const Step& step = subject.journey->timeline()[*id];
    Explainer explainer(*subject.journey);
    if (!subject.options.json) {
        const IrListing listing(std::make_shared<const Links>(subject.journey), *id, IrStyle::Text);
        return Report{{}, subject.options.explain ? explainedText(listing, explainer) : textOf(listing)};
    }
    Report report{functionFields(subject.journey.get()), {}};
    report.json["pass"_L1] = toQString(step.pass.toString());
    report.json["has_graph"_L1] = step.snapshot->hasGraph;
    report.json["not_understood"_L1] = step.snapshot->notUnderstood;
    report.json["blocks"_L1] = blocksJson(*subject.journey, *id, subject.options.explain ? &explainer : nullptr);
    report.json["log"_L1] = toQString(subject.explorer.logOf(*subject.journey, *id, subject.stop));
    return report;
}

} // namespace gimlet
