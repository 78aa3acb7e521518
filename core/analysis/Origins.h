#pragma once

#include "analysis/Timeline.h"

namespace gimlet {

/// Where an insn comes from.
struct Origin {
    /// Statements of the last GIMPLE step.
    StatementLinks statements;
    std::optional<Purpose> purpose;
    /// How the purpose is known, if the insn only inherited it.
    Evidence purposeEvidence = Evidence::Compiler;

    [[nodiscard]] Evidence evidence() const;
    /// How far the insn's own source position can be trusted where no statement has one.
    [[nodiscard]] Evidence evidenceOfOwnLocation() const;
};

/// The origin of each insn at each RTL step: the matchings since `expand`, composed.
class Origins {
public:
    Origins() = default;
    explicit Origins(const Timeline& timeline);

    /// `step` must be an RTL step.
    [[nodiscard]] const Origin& of(StepId step, StatementId insn) const;

private:
    using OriginId = Id<struct OriginTag>;
    using OriginTable = Table<StatementId, OriginId>;
    static constexpr OriginId unknown{0};

    class LocationGuesses;
    OriginTable advance(const OriginTable& before, const Step& step, const LocationGuesses& guesses);

    Table<OriginId, Origin> m_origins{1};
    Table<StepId, std::shared_ptr<const OriginTable>> m_tables;
};

} // namespace gimlet
