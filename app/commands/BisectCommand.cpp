#include "commands/Commands.h"
#include "links/Wording.h"
#include "session/Bisector.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace gimlet {

Result<Report> bisectCommand(const Subject& subject)
{
    static constexpr std::array verdicts{"found"_L1, "no_difference"_L1, "not_repeatable"_L1, "undecided"_L1};
    if (!subject.compilation->toolchain)
        return needsSource();
    const Result<Bisection> result =
        bisect(*subject.compilation->toolchain, subject.compilation->build.input, subject.options.test, subject.stop);
    if (!result)
        return result.failure();
    QJsonArray suspects;
    for (const PassId& pass : result->suspects)
        suspects << toQString(pass.toString());
    return Report{{{u"pass"_s, result->pass() ? suspects.first() : QJsonValue()},
                   {u"function"_s, result->functions.size() == 1 ? toQString(result->functions.front()) : QJsonValue()},
                   {u"verdict"_s, QString(verdicts.at(std::size_t(result->verdict)))},
                   {u"suspects"_s, suspects},
                   {u"summary"_s, describe(*result)}},
                  describe(*result) + u'\n'};
}

} // namespace gimlet
