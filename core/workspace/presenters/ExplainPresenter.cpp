#include "presenters/ExplainPresenter.h"

#include "explain/SymbolParts.h"
#include "links/Explainer.h"
#include "links/Wording.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr std::size_t statementsThatFit = 12;

QString escaped(std::string_view text)
{
    return toQString(text).toHtmlEscaped();
}

QString tableOf(const Parts& parts)
{
    // A long annotation would squeeze the meanings, so it gets a line of its own.
    constexpr std::size_t narrow = 22;
    QString rows;
    for (const Part& part : parts) {
        rows += (part.text.size() <= narrow
                     ? uR"(<tr><td class="part"><nobr><code>%1</code></nobr></td><td>%2</td></tr>)"_s
                     : uR"(<tr><td class="part" colspan="2"><code>%1</code></td></tr><tr><td></td><td>%2</td></tr>)"_s)
                    .arg(escaped(part.text), toHtml(part.meaning));
    }
    return rows.isEmpty() ? rows : u"<table>%1</table>"_s.arg(rows);
}

QString headOf(std::string_view subject, const Explanation& explanation)
{
    return uR"(<div class="subject"><code>%1</code></div><p>%2</p>)"_s.arg(escaped(subject),
                                                                           toHtml(explanation.sentence));
}

QString faint(const QString& text)
{
    return uR"(<p class="faint">%1</p>)"_s.arg(text.toHtmlEscaped());
}

QString detailsOf(const Explanation& explanation)
{
    QString html = tableOf(explanation.parts);
    if (!explanation.fullForm.empty())
        html += faint(ExplainPresenter::tr("The insn as GCC prints it:")) +
                u"<pre>%1</pre>"_s.arg(escaped(explanation.fullForm)) + tableOf(explanation.fullFormParts);
    return html;
}

} // namespace

ExplainPresenter::ExplainPresenter(Navigator& navigator) : m_navigator(navigator)
{
    connect(&navigator, &Navigator::contentChanged, this, &ExplainPresenter::refresh);
    connect(&navigator, &Navigator::focusChanged, this, [this] {
        m_stepAtSelection = m_navigator.step();
        refresh();
    });
}

void ExplainPresenter::setVisible(bool visible)
{
    if (std::exchange(m_visible, visible) != visible)
        refresh();
}

/// What was clicked is explained as it stands, also in a pinned pane. Once the cursor moves, the words follow it.
std::optional<StepId> ExplainPresenter::stepToExplain() const
{
    const std::optional<StepId> cursor = m_navigator.step();
    const auto* picked = std::get_if<StatementAt>(&m_navigator.selection().focus);
    if (!picked || !cursor)
        return cursor;
    const Timeline& timeline = m_navigator.links()->journey().timeline();
    const bool sameForm = timeline[*cursor].snapshot->form == timeline[picked->step].snapshot->form;
    return sameForm && cursor != m_stepAtSelection ? *cursor : picked->step;
}

void ExplainPresenter::refresh()
{
    m_job.cancel();
    const LinksPtr& links = m_navigator.links();
    if (!m_visible || !links) {
        show({});
        return;
    }
    m_job.start([links, focus = m_navigator.selection().focus,
                 step = stepToExplain()](const std::stop_token&) { return pageFor(*links, focus, step); },
                [this](const Page& page) { show(page); });
}

void ExplainPresenter::show(const Page& page)
{
    if (std::exchange(m_page, page) != page)
        Q_EMIT changed();
}

ExplainPresenter::Page ExplainPresenter::invitation(const Journey& journey)
{
    Parts suffixes;
    labelSuffixes(journey.function().symbol, suffixes);
    return {
        faint(tr("Click a GIMPLE statement, an insn, an instruction or some source code to read here what it does.")) +
        tableOf(suffixes)};
}

ExplainPresenter::Page ExplainPresenter::pageFor(const Links& links, const Focus& focus, std::optional<StepId> step)
{
    const Journey& journey = links.journey();
    Explainer explainer(journey);
    if (const auto* line = std::get_if<AsmLineId>(&focus)) {
        const Explanation explanation = explainer.explain(*line);
        QString html = headOf(journey.compilation().assembly->lines[*line].text, explanation);
        if (const auto insn = links.statementOf(focus); insn && !explanation.fullForm.empty()) {
            const Statement& printer = (*journey.timeline()[insn->target.step].snapshot)[insn->target.statement];
            html += uR"(<p class="faint">%1</p>)"_s.arg(tr("These are the words for the insn that printed it: %1")
                                                            .arg(u"<code>%1</code>"_s.arg(escaped(printer.text))));
        }
        return {html + detailsOf(explanation), tr("assembly")};
    }
    if (focus == Focus() || !step)
        return invitation(journey);

    StatementLinks statements = links.statements(focus, *step);
    if (const auto* picked = std::get_if<StatementAt>(&focus); picked && statements.empty()) {
        step = picked->step;
        statements = {{picked->statement}};
    }
    const Step& shown = journey.timeline()[*step];
    Page page{{}, tr("after %1").arg(toQString(shown.pass.name))};
    if (statements.empty())
        page.html = faint(tr("At this pass, no statement or insn stands for the selection."));
    for (std::size_t index = 0; index < std::min(statements.size(), statementsThatFit); ++index) {
        const Explanation explanation = explainer.explain(StatementAt{*step, statements[index].target});
        page.html += headOf((*shown.snapshot)[statements[index].target].text, explanation);
        if (statements.size() == 1)
            page.html += detailsOf(explanation);
    }
    if (statements.size() > statementsThatFit)
        page.html += faint(tr("There are %n more.", nullptr, int(statements.size() - statementsThatFit)));
    if (statements.size() > 1)
        page.html += faint(tr("Click one of them in its pane to have its parts labelled."));
    return page;
}

} // namespace gimlet
