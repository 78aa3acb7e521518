#pragma once

#include "analysis/Instructions.h"
#include "analysis/Origins.h"
#include "builds/Compilation.h"

namespace gimlet {

/// A statement or insn that has a source position, and the inlined call that it came from.
struct Located {
    const Statement* statement = nullptr;
    OptionalCall call;
};

/// One function from source to assembly. Immutable once made.
class Journey {
public:
    /// The compilation must cover the function.
    Journey(CompilationPtr compilation, FunctionId function, SectionReader& sections, const std::stop_token& stop);
    /// The same passes, with the assembly of a compilation that has the same dumps.
    Journey(const Journey& other, CompilationPtr compilation, FunctionId function);

    [[nodiscard]] const Compilation& compilation() const { return *m_compilation; }
    [[nodiscard]] const CompilationPtr& sharedCompilation() const { return m_compilation; }
    [[nodiscard]] const SourceMap& source() const { return *m_compilation->build.source; }
    [[nodiscard]] FunctionId functionId() const { return m_function; }
    [[nodiscard]] const Function& function() const { return m_compilation->catalog[m_function]; }
    [[nodiscard]] const Timeline& timeline() const { return *m_timeline; }
    /// The same for two journeys in which steps and statements have the same ids.
    [[nodiscard]] std::weak_ptr<const Timeline> identity() const { return m_timeline; }
    [[nodiscard]] const Origins& origins() const { return *m_origins; }

    /// Empty for a function that got no code of its own.
    [[nodiscard]] IdRange<AsmLineId> assemblyLines() const { return m_assemblyLines; }
    [[nodiscard]] const std::vector<PrintedLine>& printedLines() const { return m_printed; }
    /// `insns` are of the last RTL step, and in order.
    [[nodiscard]] std::vector<Link<AsmLineId>> linesPrintedBy(const StatementLinks& insns) const;
    /// The insn of the last RTL step that printed a line.
    [[nodiscard]] std::optional<Link<StatementId>> insnOf(AsmLineId line) const;

    /// How the line's link to the statements is known.
    [[nodiscard]] Evidence evidenceFor(AsmLineId line) const;

    /// Where an insn is in the source: where its statements are or, if they have no location, at its own.
    [[nodiscard]] std::vector<Link<Located>> locatedBy(StepId step, StatementId id) const;
    /// The one of those that speaks for it: at its own position, if there is one such.
    [[nodiscard]] std::optional<Located> placeOf(StepId step, StatementId id) const;

    [[nodiscard]] const CallSites& callSites() const { return *m_callSites; }
    /// From the innermost call outwards.
    [[nodiscard]] std::vector<const CallSite*> chainOf(OptionalCall call) const;

private:
    void linkAssembly();

    CompilationPtr m_compilation;
    FunctionId m_function;
    std::shared_ptr<const Timeline> m_timeline;
    std::shared_ptr<const Origins> m_origins;
    std::shared_ptr<const CallSites> m_callSites;
    IdRange<AsmLineId> m_assemblyLines;
    std::vector<PrintedLine> m_printed;
};

using JourneyPtr = std::shared_ptr<const Journey>;

} // namespace gimlet
