#pragma once

#include "builds/Journey.h"

#include <variant>

namespace gimlet {

struct StatementAt {
    StepId step;
    StatementId statement;

    bool operator==(const StatementAt&) const = default;
};

/// What the user points at, in whichever pane: nothing, source text, a statement or insn, or a line of assembly.
using Focus = std::variant<std::monostate, TextRange, StatementAt, AsmLineId>;

/// Follows a focus into each of the four panes. Making one parses the source, so the window does it in a job.
class Links {
public:
    explicit Links(JourneyPtr journey);

    [[nodiscard]] const Journey& journey() const { return *m_journey; }
    [[nodiscard]] const JourneyPtr& sharedJourney() const { return m_journey; }

    /// The smallest expression around a byte for which GCC ever had a statement, or else the byte's line if it has any.
    [[nodiscard]] Focus focusAt(int offset) const;

    [[nodiscard]] std::vector<Link<TextRange>> source(const Focus& focus) const;
    [[nodiscard]] StatementLinks statements(const Focus& focus, StepId step) const;
    [[nodiscard]] std::vector<Link<AsmLineId>> instructions(const Focus& focus) const;

    /// The statement or insn that a focus outside the source stands for.
    [[nodiscard]] std::optional<Link<StatementAt>> statementOf(const Focus& focus) const;

    /// The line of the user's file that a statement or insn surely comes from, or 0.
    [[nodiscard]] int sourceLine(StepId step, StatementId id) const;
    [[nodiscard]] int sourceLine(AsmLineId line) const;
    [[nodiscard]] bool hasCode(int sourceLine) const;

    /// Whether something is in a range of the user's file, or was inlined from a call there.
    [[nodiscard]] std::function<bool(const Located&)> isIn(TextRange range) const;
    /// Null for a position outside the user's file, or one that no statement has.
    [[nodiscard]] const Anchor* anchorAt(Hash location) const;
    /// Its own place or, for code from a header, that of the innermost call in the user's file. Null if there is none.
    [[nodiscard]] const Anchor* anchorOf(const Located& located) const;

private:
    [[nodiscard]] StatementLinks statementsIn(TextRange range, StepId step) const;
    [[nodiscard]] StatementLinks insnsFrom(const StatementLinks& lastGimple, StepId step) const;

    JourneyPtr m_journey;
    /// By the fingerprint of a location.
    std::unordered_map<Hash, std::optional<Anchor>> m_anchors;
    Table<CallId, std::optional<Anchor>> m_callAnchors;
    std::vector<int> m_linesWithCode;
};

using LinksPtr = std::shared_ptr<const Links>;

} // namespace gimlet
