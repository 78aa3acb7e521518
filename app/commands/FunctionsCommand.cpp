#include "commands/Commands.h"
#include "commands/Json.h"
#include "links/FunctionOutline.h"
#include "links/Wording.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

QJsonObject toJson(const Catalog& catalog, const Function& function)
{
    const auto fieldOf = [&](std::optional<FunctionId> id, std::string Function::*field) {
        return id ? QJsonValue(toQString(catalog[*id].*field)) : QJsonValue::Null;
    };
    QJsonArray aliases;
    for (const std::string& alias : function.aliases)
        aliases << toQString(alias);
    QJsonArray callers;
    for (const FunctionId caller : function.inlinedInto)
        callers << fieldOf(caller, &Function::symbol);
    return {{u"name"_s, toQString(function.name)},
            {u"signature"_s, toQString(function.signature)},
            {u"symbol"_s, toQString(function.symbol)},
            {u"location"_s, toJson(function.location)},
            {u"origin"_s, fieldOf(function.origin, &Function::name)},
            {u"enclosing"_s, fieldOf(function.enclosing, &Function::symbol)},
            {u"from_header"_s, function.fromHeader},
            {u"emitted"_s, function.emitted},
            {u"aliases"_s, aliases},
            {u"merged_into"_s, fieldOf(function.mergedInto, &Function::symbol)},
            {u"inlined_into"_s, callers}};
}

} // namespace

Result<Report> functionsCommand(const Subject& subject)
{
    const Catalog& catalog = subject.compilation->catalog;
    Report report;
    QJsonArray functions;
    for (const Function& function : catalog.functions())
        functions << toJson(catalog, function);
    report.json["functions"_L1] = functions;

    for (const OutlineEntry& entry : outlineFunctions(*subject.compilation)) {
        QString line = QString(qsizetype{2} * entry.depth, u' ') + entry.label;
        if (entry.function && catalog[*entry.function].location)
            line = line.leftJustified(40) + "  "_L1 + describe(*catalog[*entry.function].location);
        report.text += entry.remark.isEmpty() ? line + u'\n' : u"%1  (%2)\n"_s.arg(line, entry.remark);
    }
    return report;
}

} // namespace gimlet
