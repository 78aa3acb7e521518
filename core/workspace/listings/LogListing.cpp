#include "listings/LogListing.h"

#include "analysis/Diff.h"
#include "links/Wording.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

QString keyOf(const Statement& statement)
{
    return statement.insn ? u'#' + QString::number(statement.insn->uid.value) : toQString(statement.definition());
}

} // namespace

LogListing::LogListing(std::string text, const Timeline& timeline, StepId step) : m_text(std::move(text))
{
    for (int line = 1; line <= m_text.lineCount(); ++line)
        widenText(std::size_t(m_text.line(line).size()));
    // The log of an IPA pass is about all functions, each of which has its own `_1`.
    if (step.value == 0 || timeline[step].pass.family == PassFamily::Ipa)
        return;
    const Diff diff = diffOfSteps(timeline, step.previous(), step);
    const Snapshot& before = *diff.before;
    const Snapshot& after = *diff.after;
    for (const StatementId id : after.code())
        m_targets[keyOf(after[id])] = {step, id};
    for (const Match& match : diff.matching.matches) {
        if (!match.before || match.kind == MatchKind::Created || match.kind == MatchKind::Copied)
            continue;
        // A name that the pass has given to another statement could mean either.
        const QString key = keyOf(before[*match.before]);
        const auto later = m_targets.constFind(key);
        if (later == m_targets.cend())
            m_targets[key] = {step.previous(), *match.before};
        else if (later->step == step && match.after != later->statement && after.form != Form::Rtl)
            m_targets[key].step = StepId(-1);
    }
    m_targets.removeIf([](const auto& entry) { return entry.key().isEmpty() || entry.value().step.value < 0; });
    for (const Block& block : after.blocks) {
        const auto first =
            std::find_if(after.lines.begin() + block.lines.first.value, after.lines.begin() + block.lines.last.value,
                         [](const Line& line) { return line.statement->isCode(); });
        const StatementId id(int(first - after.lines.begin()));
        if (block.lines.contains(id) && diff.blocks.before(block.index) == block.index && before.form == after.form)
            m_targets[u"bb%1"_s.arg(block.index.value)] = {step, id};
    }
}

QString LogListing::text(int index) const
{
    return toQString(m_text.text(m_text.line(index + 1))).replace(u'\t', u' ');
}

std::vector<LogListing::Reference> LogListing::referencesIn(const QString& line) const
{
    static const QRegularExpression pattern(
        uR"(\b(?:bb|BB|[Bb]asic block) ?(\d+)|(?:\binsns? (?:with uid = )?|\buid |^Trying |(?<=\d) (?:->|and) |^\s+(?=\d+: ))(\d+)\b|(?<![\w.>])([\w.]*_\d+)\b(?!\(D\)))"_s);
    std::vector<Reference> references;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(line)) {
        const int group = match.lastCapturedIndex();
        // `4 -> 8` is as often an edge as two insns.
        const bool mayBeEdge = group == 2 && match.captured().startsWith(u' ') && match.capturedStart() > 0 &&
                               !line.startsWith("Trying "_L1) && !line.contains("insns "_L1);
        const QString key = (group == 1 ? u"bb"_s : group == 2 ? u"#"_s : QString()) + match.captured(group);
        if (const auto target = m_targets.constFind(key); target != m_targets.cend() && !mayBeEdge) {
            const int start = int(match.capturedStart(group == 1 ? 0 : group));
            references.push_back({{start, int(match.capturedEnd()) - start}, *target, group == 3 ? key : QString()});
        }
    }
    return references;
}

Row LogListing::row(int index) const
{
    Row row{text(index)};
    for (const Reference& reference : referencesIn(row.text)) {
        row.colours.emplace_back(reference.span, TokenKind::Function);
        row.names.emplace_back(reference.span, NameRole::Use);
    }
    return row;
}

std::optional<LogListing::Reference> LogListing::referenceAt(TextPlace place) const
{
    for (const Reference& reference : referencesIn(text(place.row))) {
        if (reference.span.contains(place.column))
            return reference;
    }
    return std::nullopt;
}

} // namespace gimlet
