#include "listings/PatternListing.h"

#include "ir/Text.h"
#include "links/Wording.h"
#include "process/Sentences.h"
#include "syntax/LineLexer.h"
#include "toolchain/MachineIndex.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

std::string spaced(std::string_view line)
{
    return withoutTabs(line, columnsPerSystemTab).toStdString();
}

/// The instructions that an insn printed. An insn of an earlier pass has them only if nothing has changed it since.
std::vector<const AsmLine*> linesPrintedBy(const Journey& journey, StatementAt at)
{
    const Timeline& timeline = journey.timeline();
    const Statement& insn = (*timeline[at.step].snapshot)[at.statement];
    std::vector<const AsmLine*> lines;
    for (const PrintedLine& printed : journey.printedLines()) {
        const Statement& last = (*timeline[*timeline.lastRtl()].snapshot)[printed.insn.target];
        const AsmLine& line = journey.compilation().assembly->lines[printed.line];
        if (!isGuess(printed.insn.evidence) && last.insn->uid == insn.insn->uid && last.text == insn.text &&
            line.pattern == insn.insn->patternName)
            lines.push_back(&line);
    }
    return lines;
}

QString titleOf(const Definition& definition)
{
    return toQString(definition.name + " · " + definition.place());
}

} // namespace

PatternListing::PatternListing(const std::vector<Definition>& definitions) : m_title(titleOf(definitions.front()))
{
    addWritten(definitions.front());
    for (const Definition& definition : definitions) {
        addResolved(definition);
        if (definition.kind == "insn")
            addTemplate(definition, std::nullopt);
    }
}

PatternListing::PatternListing(const PatternMatch& match, const Journey& journey, StatementAt insn)
    : m_title(titleOf(match.definition))
{
    const std::vector<const AsmLine*> printed = linesPrintedBy(journey, insn);
    const std::optional<int> alternative = printed.empty() ? std::nullopt : printed.front()->alternative;
    addResolved(match.definition);
    addOperands(match, alternative);
    // C++ can go on for pages, and would push the instruction out of sight.
    const bool isCode = match.definition.outputTemplate.starts_with('*');
    if (!isCode)
        addTemplate(match.definition, alternative);
    if (!printed.empty())
        addHeading(Sentences::tr("Printed as"));
    for (const AsmLine* line : printed)
        addRow(spaced(line->text), {}, false);
    if (isCode)
        addTemplate(match.definition, alternative);
    addWritten(match.definition);
    for (const auto& [step, rule] : match.rewrites) {
        const QString heading = step <= insn.step ? Sentences::tr("The pass %1 made it with the %2 at %3")
                                                  : Sentences::tr("The pass %1 will replace it with the %2 at %3");
        addHeading(heading.arg(toQString(journey.timeline()[step].pass.name), toQString("define_" + rule.kind),
                               toQString(rule.place())));
        addLines(rule.text, rule.line);
    }
}

void PatternListing::addHeading(const QString& text)
{
    m_rows.push_back({text, RowStyle::Heading});
}

Row& PatternListing::addRow(std::string_view text, const QString& gutter, bool isRtl)
{
    Row& row = m_rows.emplace_back(Row{.gutter = gutter});
    setText(row, text, isRtl ? lexLine(text, Notation::FullRtl) : std::vector<Token>());
    widenGutter(std::size_t(gutter.size()));
    widenText(text.size());
    return row;
}

void PatternListing::addLines(std::string_view text, std::optional<int> firstNumber, bool isRtl)
{
    for (int index = 0; !text.empty(); ++index)
        addRow(spaced(takeUntil(text, '\n')), firstNumber ? QString::number(*firstNumber + index) : QString(), isRtl);
}

void PatternListing::addOperands(const PatternMatch& match, std::optional<int> alternative)
{
    const std::vector<PatternOperand>& operands = match.definition.operands;
    if (operands.empty())
        return;
    addHeading(
        alternative
            ? Sentences::tr("Operands, their predicates and constraints. GCC chose alternative %1").arg(*alternative)
            : Sentences::tr("Operands, their predicates and constraints"));
    const auto predicateOf = [](const PatternOperand& operand) {
        return operand.predicate + (operand.mode.empty() ? "" : ':' + operand.mode);
    };
    std::size_t valueWidth = 0;
    std::size_t predicateWidth = 0;
    for (std::size_t index = 0; index < operands.size(); ++index) {
        valueWidth = std::max(valueWidth, match.operands[index].size());
        predicateWidth = std::max(predicateWidth, predicateOf(operands[index]).size());
    }
    for (std::size_t index = 0; index < operands.size(); ++index) {
        constexpr std::size_t gap = 3;
        std::string text = match.operands[index];
        text.resize(valueWidth + gap, ' ');
        text += predicateOf(operands[index]);
        text.resize(valueWidth + predicateWidth + 2 * gap, ' ');
        QStringList choices = toQString(operands[index].constraint).split(u',');
        std::vector<Span> chosen;
        // The brackets say it without colour.
        if (alternative && *alternative < choices.size() && !operands[index].constraint.empty()) {
            choices[*alternative] = u'[' + choices[*alternative] + u']';
            chosen = {
                {int(text.size() + std::size_t(choices.join(u',').indexOf(u'['))), int(choices[*alternative].size())}};
        }
        addRow(text + choices.join(u',').toStdString(), u"%"_s + QString::number(operands[index].number), false)
            .changedParts = chosen;
    }
}

void PatternListing::addTemplate(const Definition& definition, std::optional<int> alternative)
{
    std::string_view text = definition.outputTemplate;
    if (skip(text, "*")) {
        addHeading(Sentences::tr("Output template: C++ that returns the text"));
        addLines(trimmed(text), {}, false);
        return;
    }
    addHeading(Sentences::tr("Output template"));
    if (!skip(text, "@")) {
        addLines(text, {}, false);
        return;
    }
    text = trimmed(text);
    for (int index = 0; !text.empty(); ++index) {
        const bool isChosen = index == alternative;
        Row& row = addRow(trimmed(takeUntil(text, '\n')), (isChosen ? u"▸ %1"_s : u"%1"_s).arg(index), false);
        if (isChosen)
            row.changedParts = {{0, int(row.text.size())}};
        text = trimmedLeft(text);
    }
}

void PatternListing::addResolved(const Definition& definition)
{
    addHeading(Sentences::tr("%1, with its iterators resolved").arg(toQString(definition.name)));
    addLines(definition.pattern);
    if (!definition.condition.empty())
        addLines('"' + definition.condition + '"', {}, false);
    addLines(definition.replacement);
}

void PatternListing::addWritten(const Definition& definition)
{
    addHeading(Sentences::tr("As it is written at %1").arg(toQString(definition.place())));
    addLines(definition.text, definition.line);
}

std::optional<StatementAt> insnOfFocus(const Links& links, const Focus& focus)
{
    const Timeline& timeline = links.journey().timeline();
    const auto isInsn = [&](const std::optional<Link<StatementAt>>& at) {
        return at && !isGuess(at->evidence) && (*timeline[at->target.step].snapshot)[at->target.statement].insn;
    };
    if (const auto at = links.statementOf(focus); isInsn(at))
        return at->target;
    std::optional<StatementAt> last;
    for (const Link<AsmLineId>& line : links.instructions(focus)) {
        if (const auto at = links.statementOf(line.target); !isGuess(line.evidence) && isInsn(at))
            last = at->target;
    }
    return last;
}

Result<std::shared_ptr<const PatternListing>> patternOf(const Journey& journey, StatementAt insn,
                                                        const QString& cacheFolder, const std::stop_token& stop)
{
    const std::optional<Toolchain>& toolchain = journey.compilation().toolchain;
    const Result<QString> index = toolchain ? findMachineIndex(*toolchain, cacheFolder, stop) : needsSource();
    if (!index)
        return index.failure();
    const PatternMatch match =
        matchPattern(journey.timeline(), insn.step, insn.statement, MachineDescription(index->toStdString()));
    switch (match.outcome) {
    case PatternMatch::Outcome::Matched:
        break;
    case PatternMatch::Outcome::Unrecognized:
        return Failure{Sentences::tr("At this pass the insn has no pattern. GCC finds them in vregs and after each "
                                     "change; a use, a clobber or an asm needs none.")};
    case PatternMatch::Outcome::OtherDescription:
        return Failure{Sentences::tr(
            "The machine description that Gimlet has does not agree with this compiler, so it is not shown.")};
    }
    return std::make_shared<const PatternListing>(match, journey, insn);
}

} // namespace gimlet
