#pragma once

#include "analysis/Alignment.h"
#include "builds/Explorer.h"

namespace gimlet {

/// How the other build of a comparison differs from the present one.
struct Variation {
    /// Empty for the same one.
    QString compiler;
    /// In place of the present flags.
    std::optional<QStringList> flags;
    std::optional<PassId> without;
    /// A build that stays as it was, its source included, while the present one is edited.
    std::optional<Build> kept;
    /// What a compiler made before it was built again. It cannot be compiled any more.
    CompilationPtr beforeRebuild;

    [[nodiscard]] Build of(const Build& present) const;
    [[nodiscard]] QString describe(const Build& present) const;
};

using ColumnId = Id<struct ColumnTag>;

/// One function in two builds. Immutable once made.
class Comparison {
public:
    Comparison(JourneyPtr present, JourneyPtr other, const std::stop_token& stop);

    [[nodiscard]] const Journey& present() const { return *m_present; }
    [[nodiscard]] const Journey& other() const { return *m_other; }
    /// From the other build to the present one.
    [[nodiscard]] const Relocation& relocation() const { return m_relocation; }

    /// `first` is the present build in each.
    [[nodiscard]] const Table<ColumnId, AlignedPass>& passes() const { return m_passes; }
    [[nodiscard]] const PassId& passOf(ColumnId column) const;
    [[nodiscard]] ColumnId columnOf(StepId presentStep) const;
    [[nodiscard]] std::optional<ColumnId> firstDifference() const;

    /// `before` is the other build in each.
    [[nodiscard]] const std::vector<AlignedLine>& assembly() const { return m_assembly; }
    [[nodiscard]] bool hasSameAssembly() const;
    /// Where the two part, and whether that shows in the end.
    [[nodiscard]] QString summary() const;

private:
    JourneyPtr m_present;
    JourneyPtr m_other;
    Relocation m_relocation;
    Table<ColumnId, AlignedPass> m_passes;
    std::vector<AlignedLine> m_assembly;
};

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// Compiles the other build and compares the same function in it. It waits.
Result<ComparisonPtr> compare(Explorer& explorer, const JourneyPtr& present, const Variation& variation, Check check,
                              const std::stop_token& stop);

} // namespace gimlet
