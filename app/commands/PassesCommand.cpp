#include "commands/Commands.h"
#include "commands/Json.h"
#include "commands/Output.h"
#include "links/Wording.h"

using namespace Qt::StringLiterals;

namespace gimlet {

Result<Report> passesCommand(const Subject& subject)
{
    Report report{functionFields(subject.journey.get()), {}};
    QJsonArray passes;
    if (subject.journey) {
        for (const Step& step : subject.journey->timeline().steps()) {
            const QString id = toQString(step.pass.toString());
            passes << QJsonObject{{u"id"_s, id}, {u"changed"_s, step.changed}};
            report.text +=
                step.changed ? u"* %1 %2\n"_s.arg(id.leftJustified(28), describeChanges(step)) : u"  %1\n"_s.arg(id);
        }
        printError(describeFate(*subject.compilation, subject.journey->functionId()));
    }
    report.json["passes"_L1] = passes;
    return report;
}

} // namespace gimlet
