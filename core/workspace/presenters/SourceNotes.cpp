#include "presenters/SourceNotes.h"

#include "links/Wording.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {

namespace {

constexpr qsizetype longestExpansion = 2000;

} // namespace

SourceNotes::SourceNotes(SourcePresenter& source, Annotator& annotator, StagesPresenter& stages, Navigator& navigator)
    : m_source(source), m_annotator(annotator), m_stages(stages), m_navigator(navigator)
{
    connect(&annotator, &Annotator::changed, this, &SourceNotes::changed);
}

std::vector<Link<EditorRange>> SourceNotes::vanished(int first, int last) const
{
    std::vector<Link<EditorRange>> ranges;
    if (!m_annotator.annotations())
        return ranges;
    for (const Vanished& one : m_annotator.annotations()->vanished) {
        const std::optional<EditorRange> range = m_source.presentPlaceOf(one.expression);
        if (range && range->end.row >= first && range->begin.row <= last)
            ranges.push_back({*range});
    }
    return ranges;
}

std::vector<const PlacedRemark*> SourceNotes::remarksOn(int row) const
{
    std::vector<const PlacedRemark*> remarks;
    const int line = m_annotator.annotations() ? m_source.lineWithCode(row) : 0;
    if (line == 0)
        return remarks;
    const TextRange range = m_navigator.links()->journey().source().text().line(line);
    for (const PlacedRemark& remark : m_annotator.annotations()->remarks) {
        if (remark.anchor && range.contains(remark.anchor->offset) && !isRoutine(remark))
            remarks.push_back(&remark);
    }
    return remarks;
}

QString SourceNotes::tipAsHtml(int row, std::optional<int> column) const
{
    QString text;
    for (const auto& [diagnostic, range] : m_source.diagnostics()) {
        if (range && range->begin.row == row)
            text += u"<p><b>%1:</b> %2</p>"_s.arg(describe(diagnostic.severity),
                                                  toQString(diagnostic.message).toHtmlEscaped());
    }
    // A name that is not in the preprocessed line is a macro.
    if (const QString name = column && !m_navigator.builder().isStale() ? m_source.wordAt({row, *column}) : QString();
        !name.isEmpty()) {
        if (const QString expansion = m_stages.expansionOf(row + 1);
            !expansion.isEmpty() &&
            !expansion.contains(QRegularExpression(uR"(\b%1\b)"_s.arg(QRegularExpression::escape(name)))))
            text += tr("<p>With its macros expanded, this line is<br><tt>%1</tt></p>")
                        .arg(expansion.left(longestExpansion).toHtmlEscaped());
    }
    if (!m_annotator.annotations())
        return text;
    const Timeline& timeline = m_navigator.links()->journey().timeline();
    for (const Vanished& one : m_annotator.annotations()->vanished) {
        const std::optional<EditorRange> range = column ? m_source.presentPlaceOf(one.expression) : std::nullopt;
        if (range && range->begin <= TextPlace{row, *column} && TextPlace{row, *column} < range->end)
            text += tr("<p>No instruction comes from this. <b>%1</b> removed the last of it.</p>")
                        .arg(toQString(timeline[one.removedBy].pass.name).toHtmlEscaped());
    }
    if (const QString remarks = column ? QString() : describe(timeline, remarksOn(row)); !remarks.isEmpty())
        text += u"<p>%1</p>"_s.arg(remarks.toHtmlEscaped().replace(u'\n', "<br>"_L1));
    return text;
}

QString SourceNotes::marginAsHtml(int row) const
{
    const auto isHere = [row](const Link<EditorRange>& mark) { return mark.target.begin.row == row; };
    QString text = m_source.hasBreakpoint(row) ? u"<p>%1</p>"_s.arg(tr("breakpoint")) : QString();
    if (std::ranges::any_of(m_source.running(), isHere))
        text += u"<p>%1</p>"_s.arg(tr("runs next"));
    return text + tipAsHtml(row, {});
}

} // namespace gimlet
