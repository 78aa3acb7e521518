#include "commands/Commands.h"
#include "commands/ExplainedText.h"
#include "commands/Json.h"
#include "commands/Output.h"
#include "links/Wording.h"
#include "listings/AssemblyListing.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

struct Source {
    std::optional<InsnUid> uid;
    QJsonArray statements;
    std::optional<Location> location;
    OptionalCall call;
    Evidence evidence = Evidence::None;
};

Source sourceOf(const Journey& journey, AsmLineId line, Explainer* explainer = nullptr)
{
    Source source;
    const std::optional<Link<StatementId>> insn = journey.insnOf(line);
    source.uid = journey.compilation().assembly->lines[line].insn;
    if (!insn)
        return source;
    const Timeline& timeline = journey.timeline();
    const Origin& origin = journey.origins().of(*timeline.lastRtl(), insn->target);
    source.evidence = journey.evidenceFor(line);
    StatementLinks statements = origin.statements;
    std::ranges::sort(statements, {}, &Link<StatementId>::target);
    // The one word of evidence must hold for every statement listed.
    for (const Link<StatementId>& link : statements) {
        if (!isGuess(link.evidence) || isGuess(source.evidence))
            source.statements << StatementWriter(journey, explainer).toJson(*timeline.lastGimple(), link.target);
    }
    const Statement& printer = (*timeline[*timeline.lastRtl()].snapshot)[insn->target];
    if (source.uid)
        source.uid = printer.insn->uid;
    if (const std::optional<Located> located = journey.placeOf(*timeline.lastRtl(), insn->target)) {
        source.location = *located->statement->location;
        source.call = located->call;
    }
    return source;
}

QJsonArray instructionsJson(const Journey& journey, bool explains)
{
    Explainer explainer(journey);
    QJsonArray instructions;
    for (const AsmLineId id : journey.assemblyLines()) {
        const AsmLine& line = journey.compilation().assembly->lines[id];
        if (line.kind != AsmLineKind::Instruction)
            continue;
        const Source source = sourceOf(journey, id, explains ? &explainer : nullptr);
        QJsonObject instruction{{u"text"_s, toQString(line.text)},
                                {u"insn"_s, source.uid ? source.uid->value : QJsonValue()},
                                {u"pattern"_s, line.insn ? toQString(line.pattern) : QJsonValue()},
                                {u"statements"_s, source.statements},
                                {u"location"_s, toJson(source.location)},
                                {u"inlined_at"_s, inlinedAt(journey, source.call)},
                                {u"evidence"_s, nameOf(source.evidence)}};
        if (explains)
            instruction["explanation"_L1] = toJson(explainer.explain(id));
        instructions << instruction;
    }
    return instructions;
}

QString asText(const Subject& subject)
{
    const AssemblyListing listing(subject.compilation,
                                  subject.journey ? std::make_shared<const Links>(subject.journey) : nullptr, {});
    if (subject.options.explain && subject.journey) {
        Explainer explainer(*subject.journey);
        return explainedText(listing, explainer);
    }
    QString text;
    for (int index = 0; index < listing.rowCount(); ++index) {
        const Row row = listing.row(index);
        const auto* line = std::get_if<AsmLineId>(&row.focus);
        if (!subject.journey || !line || subject.compilation->assembly->lines[*line].kind != AsmLineKind::Instruction) {
            text += row.text + u'\n';
            continue;
        }
        Source source = sourceOf(*subject.journey, *line);
        QStringList statements;
        for (const QJsonValue statement : source.statements)
            statements << statement["text"_L1].toString().section(u'\n', 0, 0);
        QString place = source.location ? describeBriefly(*source.location) : QString();
        if (const auto chain = subject.journey->chainOf(source.call); !chain.empty() && chain.back()->location)
            place += u" ← "_s + describeBriefly(*chain.back()->location);
        const QString comment =
            u"%1 %2 %3"_s.arg(nameOf(source.evidence).leftJustified(8), place.leftJustified(14), statements.join(u' '));
        text += u"%1  %2\n"_s.arg(row.text.leftJustified(36), comment.trimmed());
    }
    return text;
}

} // namespace

Result<Report> asmCommand(const Subject& subject)
{
    if (subject.journey)
        printError(describeFate(*subject.compilation, subject.journey->functionId()));
    if (!subject.options.json)
        return Report{{}, asText(subject)};
    Report report{functionFields(subject.journey.get()), {}};
    report.json["instructions"_L1] =
        subject.journey ? instructionsJson(*subject.journey, subject.options.explain) : QJsonArray();
    return report;
}

} // namespace gimlet
