#include "lessons/Claim.h"
#include "process/Sentences.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// In the order of `Place`.
QStringList placeNames()
{
    return u"source gimple rtl assembly graph stage frontEnd pattern remarks log functions"_s.split(u' ');
}

std::optional<Failure> checkExcerpt(const Excerpt& excerpt)
{
    using enum Excerpt::Rows;
    const Place place = excerpt.place;
    const bool isIr = place == Place::Gimple || place == Place::Rtl;
    if (!isIr && (excerpt.block || excerpt.loops != Excerpt::Loops::Anywhere))
        return Failure{Sentences::tr("Only gimple and rtl have blocks and loops.")};
    if (!isIr && excerpt.rows != All && excerpt.rows != Lit)
        return Failure{Sentences::tr("Only gimple and rtl have added, removed and changed lines.")};
    if (!isIr && excerpt.rows == Lit && place != Place::Source && place != Place::Assembly && place != Place::Stage &&
        place != Place::FrontEnd)
        return Failure{Sentences::tr("Only source, gimple, rtl, assembly, stage and frontEnd have lit lines.")};
    if (!isIr && !excerpt.pass.isEmpty() && place != Place::Graph && place != Place::Log)
        return Failure{Sentences::tr("Only gimple, rtl, graph and log depend on the pass.")};
    return std::nullopt;
}

Result<Excerpt> excerptOf(const QRegularExpressionMatch& parts)
{
    const std::optional<Place> place = placeNamed(parts.captured(u"place"));
    if (!place)
        return Failure{Sentences::tr("A check cannot look at %1, only at these: %2.")
                           .arg(parts.captured(u"place"), placeNames().join(", "_L1))};
    const QStringList rowNames{{}, u"lit"_s, u"added"_s, u"removed"_s, u"changed"_s};
    const QStringList loopNames{{}, u"in"_s, u"outside"_s};
    const Excerpt excerpt{*place, Excerpt::Rows(rowNames.indexOf(parts.captured(u"rows"))), parts.captured(u"pass"),
                          parts.hasCaptured(u"block") ? std::optional(BlockIndex(parts.captured(u"block").toInt()))
                                                      : std::nullopt,
                          Excerpt::Loops(loopNames.indexOf(parts.captured(u"loops")))};
    if (const std::optional<Failure> failure = checkExcerpt(excerpt))
        return *failure;
    return excerpt;
}

} // namespace

std::optional<Place> placeNamed(const QString& name)
{
    const qsizetype index = placeNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Place(index));
}

bool matches(const QString& pattern, const QString& line)
{
    static const QRegularExpression startsWord(uR"(^[\w#])"_s);
    static const QRegularExpression endsWord(uR"([\w#]$)"_s);
    const QString words = pattern.simplified();
    QString expression = QRegularExpression::escape(words);
    expression.replace(uR"(\.\.\.)"_s, u".*"_s).replace(uR"(\#)"_s, uR"((\d+|#))"_s);
    if (words.contains(startsWord))
        expression.prepend(uR"((?<!\w))"_s);
    if (words.contains(endsWord))
        expression.append(uR"((?!\w))"_s);
    return line.simplified().contains(QRegularExpression(expression));
}

bool Claim::holdsFor(const QStringList& lines) const
{
    if (count)
        return *count == std::ranges::count_if(lines, [this](const QString& one) {
            return patterns.isEmpty() || matches(patterns.front(), one);
        });
    qsizetype found = 0;
    for (const QString& one : lines)
        found += found < patterns.size() && matches(patterns[found], one) ? 1 : 0;
    return found == patterns.size();
}

Result<Claim> readClaim(const QString& text, int line)
{
    static const QRegularExpression form(
        uR"(^((?<rows>lit|added|removed|changed) )?(?<place>\w+)( at (?<pass>\S+))?)"
        uR"(( in bb (?<block>\d{1,6})| (?<loops>in|outside) loop)? )"
        uR"((has (?<count>\d{1,6}) (lines?|`[^`]+`)|(?<lacks>lacks) `[^`]+`|has `[^`]+`( then `[^`]+`)*)$)"_s);
    const QRegularExpressionMatch parts = form.match(text.simplified());
    if (!parts.hasMatch())
        return Failure{Sentences::tr("This is not a check. One looks like this: %1").arg("gimple has `return 0;`"_L1)};
    const Result<Excerpt> excerpt = excerptOf(parts);
    if (!excerpt)
        return excerpt.failure();

    Claim claim{line, text.simplified(), *excerpt, {}, {}};
    const QStringList pieces = claim.text.split(u'`');
    for (qsizetype index = 1; index < pieces.size(); index += 2) {
        if (QString(pieces[index]).remove("..."_L1).trimmed().isEmpty())
            return Failure{Sentences::tr("This pattern matches every line, so it checks nothing.")};
        claim.patterns << pieces[index];
    }
    if (parts.hasCaptured(u"count") || parts.hasCaptured(u"lacks"))
        claim.count = parts.captured(u"count").toInt();
    return claim;
}

} // namespace gimlet
