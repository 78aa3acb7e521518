#include "commands/Json.h"

#include "dumps/RtlReader.h"
#include "ir/Text.h"
#include "links/Wording.h"

#include <array>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// GCC's own form of an insn on one line, up to the end of its pattern and with the pattern's name.
QString insnText(std::string_view printed, const Insn& insn)
{
    const std::optional<ParsedRtx> pattern = patternOf(printed);
    std::string text;
    for (std::string_view rest = printed.substr(0, pattern ? pattern->end : 0); !rest.empty();)
        text.append(text.empty() ? "" : " ").append(trimmed(takeUntil(rest, '\n')));
    return toQString(insn.patternName.empty() ? text + ")" : text + " {" + insn.patternName + "})");
}

} // namespace

QJsonValue toJson(const std::optional<Location>& location)
{
    if (!location)
        return QJsonValue::Null;
    return QJsonObject{
        {u"file"_s, toQString(location->file)}, {u"line"_s, location->line}, {u"column"_s, location->column}};
}

QJsonObject toJson(const Explanation& explanation)
{
    QJsonArray parts;
    for (const Parts* each : {&explanation.parts, &explanation.fullFormParts}) {
        for (const Part& part : *each)
            parts << QJsonObject{{u"text"_s, toQString(part.text)}, {u"meaning"_s, toQString(part.meaning.toString())}};
    }
    return {{u"sentence"_s, toQString(explanation.sentence.toString())},
            {u"complete"_s, explanation.sentence.isComplete()},
            {u"parts"_s, parts}};
}

QJsonObject StatementWriter::toJson(StepId step, StatementId id)
{
    const Statement& statement = (*timeline()[step].snapshot)[id];
    QJsonObject object{{u"id"_s, id.value},
                       {u"text"_s, toQString(statement.text)},
                       {u"location"_s, gimlet::toJson(statement.location.copy())}};
    if (statement.insn && statement.isCode()) {
        object["id"_L1] = statement.insn->uid == InsnUid(0) ? id.value : statement.insn->uid.value;
        object["text"_L1] =
            insnText(m_printed.try_emplace(step, timeline()[step].printed).first->second[id], *statement.insn);
        object["compact"_L1] = toQString(statement.text);
    }
    if (const OptionalCall call = timeline()[step].callOf(id))
        object["inlined_at"_L1] = inlinedAt(m_journey, call);
    if (m_explainer && statement.isCode())
        object["explanation"_L1] = gimlet::toJson(m_explainer->explain(StatementAt{step, id}));
    if (statement.kind == StatementKind::NotUnderstood)
        object["not_understood"_L1] = true;
    return object;
}

QString nameOf(Evidence evidence)
{
    static constexpr std::array names{"exact"_L1, "log"_L1, "compiler"_L1, "location"_L1, "none"_L1};
    return names.at(std::size_t(evidence));
}

QString nameOf(MatchKind kind)
{
    static constexpr std::array names{"kept"_L1,   "renamed"_L1, "modified"_L1, "moved"_L1,
                                      "copied"_L1, "merged"_L1,  "created"_L1,  "removed"_L1};
    return names.at(std::size_t(kind));
}

QJsonArray inlinedAt(const Journey& journey, OptionalCall call)
{
    QJsonArray calls;
    for (const CallSite* site : journey.chainOf(call)) {
        QJsonObject place = toJson(site->location).toObject();
        place["callee"_L1] = toQString(site->callee);
        if (site->location)
            calls << place;
    }
    return calls;
}

QJsonObject functionFields(const Journey* journey)
{
    return {{u"function"_s, journey ? QJsonValue(toQString(journey->function().symbol)) : QJsonValue::Null}};
}

} // namespace gimlet
