#include "explain/GimpleExplanation.h"

#include "explain/GimpleComputation.h"
#include "ir/Text.h"

namespace gimlet {
namespace {

Prose blockName(BlockIndex block)
{
    return say("block %1", Prose::number(std::size_t(block.value)));
}

/// Words for the statements that steer control, and for the choice between all kinds.
class StatementWords {
public:
    StatementWords(const Snapshot& snapshot, const GimpleScope& scope, StatementId id, Parts& parts)
        : m_statement(snapshot[id]), m_text(m_statement.text), m_scope(scope), m_parts(parts), m_operands(scope, parts),
          m_computation(scope, parts)
    {
        if (const OptionalBlock block = snapshot.lines[id].block)
            m_block = snapshot.findBlock(*block);
    }

    Prose clause()
    {
        switch (m_statement.kind) {
        case StatementKind::Assignment:
            return m_computation.assignment(sidesOf(m_text));
        case StatementKind::Call:
            return m_computation.call(sidesOf(m_text));
        case StatementKind::Phi:
            return phi();
        case StatementKind::Condition:
            return condition();
        case StatementKind::Switch:
            return multiwayBranch();
        case StatementKind::Goto:
            return jump();
        case StatementKind::Return:
            return m_text == "return;" ? say("returns to the caller, with no value")
                                       : say("returns %1 to the caller", m_operands.whole(afterKeyword()).words);
        case StatementKind::InlineAsm:
            return inlineAsm();
        case StatementKind::Exception:
            return exception();
        case StatementKind::Label:
            return say("a label: it names this place, so that a jump can go to it");
        default:
            return say("Gimlet has no words for %1", Prose::notUnderstood(m_text));
        }
    }

private:
    /// The `x` of `return x;`.
    [[nodiscard]] std::string_view afterKeyword() const
    {
        std::string_view rest = m_text.substr(0, m_text.rfind(';'));
        takeUntil(rest, ' ');
        return rest;
    }

    Prose phi()
    {
        const Prose target = m_operands.whole(m_text.substr(2, m_text.find(" = PHI <") - 2)).words;
        m_parts.add("PHI",
                    say("stands at the start of a block, and merges the versions of a value that arrive along its "
                        "edges. It is no instruction: at most it becomes a copy on each edge"));
        std::vector<Prose> choices;
        for (const PhiArgument& argument : argumentsOf(m_statement)) {
            const Prose value = m_operands.whole(argument.value).words;
            m_parts.add('(' + std::to_string(argument.from.value) + ')',
                        say("the edge that comes from %1", blockName(argument.from)));
            choices.push_back(
                say(choices.empty() ? "%1 if control came from %2" : "%1 if from %2", value, blockName(argument.from)));
        }
        if (choices.empty())
            return say("would choose a value for %1, but no edge brings one", target);
        if (choices.size() == 1)
            return say("sets %1 to %2, which is the only way in", target, choices.front());
        return say("chooses the value of %1: %2", target, listOf(choices));
    }

    /// Where control goes for one answer of a test, by the graph.
    std::optional<Prose> successor(EdgeKind kind)
    {
        if (!m_block)
            return std::nullopt;
        const auto edge = std::ranges::find_if(m_block->successors, [&](const Edge& each) { return each.is(kind); });
        if (edge == m_block->successors.end())
            return std::nullopt;
        if (edge->permille && kind == EdgeKind::True)
            m_parts.add(std::to_string((*edge->permille + 5) / 10) + '%',
                        say("how often GCC expects the test to hold: a guess, unless it was given a profile"));
        return blockName(edge->to);
    }

    /// `if (a < b)`, which before there is a graph goes on with `goto <D.1>; else goto <D.2>;`.
    Prose condition()
    {
        const std::size_t jumps = m_text.rfind(") goto ");
        const std::string_view written = m_text.substr(4, std::min(jumps, m_text.rfind(')')) - 4);
        std::string_view rest = written;
        std::optional<Prose> test = m_computation.takeComparison(rest);
        if (!test || !rest.empty()) {
            m_parts = {};
            test = say("%1 holds", Prose::notUnderstood(written));
        }
        std::optional<Prose> ifTrue = successor(EdgeKind::True);
        std::optional<Prose> ifFalse = successor(EdgeKind::False);
        if (jumps != npos) {
            rest = m_text.substr(jumps + 7);
            ifTrue = label(takeUntil(rest, ';'));
            if (skip(rest, " else goto "))
                ifFalse = label(takeUntil(rest, ';'));
        }
        if (!ifTrue || !ifFalse)
            return say("tests whether %1, and branches on the answer", *test);
        return say("tests whether %1. If so, control goes to %2, otherwise to %3", *test, *ifTrue, *ifFalse);
    }

    Prose label(std::string_view name)
    {
        if (name.starts_with('<'))
            m_parts.add(name, say("a label that GCC made up"));
        return say("the label %1", Prose::code(name));
    }

    /// `switch (n) <default: <L5> [33.33%], case 1 ... 2: <L0> [66.67%]>`
    Prose multiwayBranch()
    {
        std::string_view rest = m_text.substr(8, m_text.size() - 9);
        const std::optional<Operand> index = m_operands.take(rest);
        if (!index || !skip(rest, ") <"))
            return say("jumps to one of the cases of %1", Prose::notUnderstood(m_text));
        std::vector<Prose> cases;
        Prose otherwise;
        while (!rest.empty()) {
            std::string_view entry = trimmed(takeUntil(rest, ','));
            std::string_view values = takeUntil(entry, ':');
            entry = trimmed(entry);
            const Prose target = Prose::code(takeUntil(entry, ' '));
            if (!skip(values, "case ")) {
                otherwise = say(". Any other value goes to %1", target);
                continue;
            }
            const Prose low = Prose::code(takeUntil(values, ' '));
            cases.push_back(skip(values, "... ") ? say("to %1 for %2 to %3", target, low, Prose::code(values))
                                                 : say("to %1 for %2", target, low));
        }
        return say(cases.empty() ? "looks at %1, but has no cases%3" : "jumps by the value of %1: %2%3", index->words,
                   listOf(cases), otherwise);
    }

    Prose jump()
    {
        const std::string_view target = afterKeyword();
        if (m_scope.holdsAddress(target))
            return say("jumps to the address in %1", m_operands.whole(target).words);
        return say("jumps to %1", label(target));
    }

    Prose inlineAsm()
    {
        if (m_text.starts_with("__asm__ __volatile__"))
            m_parts.add("__volatile__", say("GCC must keep it, even if nothing uses its outputs"));
        std::vector<Prose> outputs;
        for (const Name& name : m_statement.names) {
            if (!m_scope.isSsaName(name.in(m_text)))
                continue;
            const Prose words = m_operands.whole(name.in(m_text)).words;
            if (name.role == NameRole::Definition)
                outputs.push_back(words);
        }
        return say(
            outputs.empty() ? "%1" : "%1. It sets %2",
            say("runs the text of an `asm` statement, which GCC hands to the assembler without understanding it"),
            listOf(outputs));
    }

    Prose exception()
    {
        const Prose region = Prose::code(afterKeyword());
        m_parts.add(afterKeyword(),
                    say("the number of an exception region: a stretch of code with its cleanup or handlers"));
        return say(m_text.starts_with("resx") ? "lets the exception that reached region %1 travel on, to the next "
                                                "cleanup or handler or out of the function"
                                              : "chooses among the handlers of region %1, by the type of the exception",
                   region);
    }

    const Statement& m_statement;
    std::string_view m_text;
    const GimpleScope& m_scope;
    const Block* m_block = nullptr;
    Parts& m_parts;
    GimpleOperands m_operands;
    GimpleComputation m_computation;
};

} // namespace

Explanation explainGimple(const Snapshot& snapshot, const GimpleScope& scope, StatementId id)
{
    Explanation explanation;
    explanation.sentence.addSentence(StatementWords(snapshot, scope, id, explanation.parts).clause());
    return explanation;
}

} // namespace gimlet
