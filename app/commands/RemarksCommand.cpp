#include "commands/Commands.h"
#include "commands/Json.h"
#include "links/Remarks.h"
#include "links/Wording.h"

using namespace Qt::StringLiterals;

namespace gimlet {

Result<Report> remarksCommand(const Subject& subject)
{
    static constexpr std::array kinds{"optimized"_L1, "missed"_L1, "note"_L1};
    Report report{functionFields(subject.journey.get()), {}};
    QJsonArray list;
    for (const PlacedRemark& remark :
         subject.journey ? remarksOf(Links(subject.journey), subject.stop) : std::vector<PlacedRemark>()) {
        const QString pass = toQString(subject.journey->timeline()[remark.step].pass.toString());
        const QString place = remark.location ? describe(*remark.location) + ": "_L1 : QString();
        report.text += u"%1%2: %3 [%4]\n"_s.arg(place, describe(remark.kind), toQString(remark.text), pass);
        QJsonArray details;
        for (const std::string& detail : remark.details) {
            details << toQString(detail);
            report.text += u"    %1\n"_s.arg(toQString(detail));
        }
        list << QJsonObject{{u"pass"_s, pass},
                            {u"kind"_s, QString(kinds.at(std::size_t(remark.kind)))},
                            {u"text"_s, toQString(remark.text)},
                            {u"location"_s, toJson(remark.location)},
                            {u"inlined_at"_s, inlinedAt(*subject.journey, remark.call)},
                            {u"details"_s, details}};
    }
    report.json["remarks"_L1] = list;
    return report;
}

} // namespace gimlet
