#include "commands/Commands.h"
#include "commands/Json.h"
#include "links/Wording.h"
#include "listings/AssemblyDiffListing.h"
#include "toolchain/Flags.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int columnWidth = 40;

QString commandOf(const Journey& journey)
{
    return journey.compilation().build.command();
}

QString inColumns(const QString& first, QChar sign, const QString& second)
{
    const QString line = u"%1 %2 %3"_s.arg(first.leftJustified(columnWidth), sign, second);
    return line.left(line.lastIndexOf(QRegularExpression(u"\\S"_s)) + 1) + u'\n';
}

/// The passes at which the builds part or meet again, and then the two assemblies.
QString asText(const Subject& subject, const ComparisonPtr& comparison)
{
    QString text = u"%1, compared with %2\n%3\n"_s.arg(commandOf(comparison->present()), commandOf(comparison->other()),
                                                       comparison->summary());
    bool differed = false;
    for (const ColumnId id : comparison->passes().ids()) {
        if (const bool differs = comparison->passes()[id].differs; std::exchange(differed, differs) != differs)
            text += (differs ? u"  they differ from %1\n"_s : u"  they agree from  %1\n"_s)
                        .arg(toQString(comparison->passOf(id).toString()));
    }
    if (comparison->hasSameAssembly())
        return text;
    const auto links = std::make_shared<const Links>(subject.journey);
    const AssemblyDiffListing present(links, comparison, Side::After);
    const AssemblyDiffListing other(links, comparison, Side::Before);
    text += u'\n' + inColumns(commandOf(comparison->present()), u' ', commandOf(comparison->other()));
    for (int index = 0; index < present.rowCount(); ++index)
        text += inColumns(present.text(index), present.isChanged(index) ? u'|' : u' ', other.text(index));
    return text;
}

} // namespace

Result<ComparisonPtr> compareWithOtherBuild(const Subject& subject)
{
    if (!subject.journey)
        return Failure{u"There is no function to compare."_s};
    const Options& options = subject.options;
    return compare(subject.explorer, subject.journey,
                   {options.withCompiler, options.otherFlags(subject.compilation->build.input.flags), {}, {}},
                   options.quick ? Check::Never : Check::Follows, subject.stop);
}

Result<Report> compareCommand(const Subject& subject)
{
    const Result<ComparisonPtr> result = compareWithOtherBuild(subject);
    if (!result)
        return result.failure();
    if (!subject.options.json)
        return Report{{}, asText(subject, *result)};
    const Comparison& comparison = **result;
    QJsonArray passes;
    for (const ColumnId id : comparison.passes().ids()) {
        const AlignedPass& pass = comparison.passes()[id];
        passes << QJsonObject{{u"id"_s, toQString(comparison.passOf(id).toString())},
                              {u"differs"_s, pass.differs},
                              {u"in_first"_s, pass.first.has_value()},
                              {u"in_second"_s, pass.second.has_value()}};
    }
    const std::optional<ColumnId> first = comparison.firstDifference();
    Report report{functionFields(subject.journey.get()), {}};
    report.json["first_difference"_L1] = first ? toQString(comparison.passOf(*first).toString()) : QJsonValue();
    report.json["passes"_L1] = passes;
    report.json["same_assembly"_L1] = comparison.hasSameAssembly();
    return report;
}

} // namespace gimlet
