#include "links/Comparison.h"

#include "analysis/LocalLabels.h"
#include "analysis/Sequences.h"
#include "experiments/OptionalPasses.h"
#include "links/Wording.h"
#include "process/Sentences.h"
#include "source/TextDrift.h"
#include "toolchain/Flags.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

std::function<Location(Location)> placesBetween(const SourceMapPtr& from, const SourceMapPtr& to)
{
    if (from->fingerprint() == to->fingerprint())
        return {};
    return [from, to, shifts = lineShifts(from->text(), to->text())](Location location) {
        if (const std::optional<int> line = from->lines().lineOf(location)) {
            const auto indentOf = [](const SourceText& text, int number) {
                return text.codeOfLine(number).begin - text.line(number).begin;
            };
            const int shift = shifts[std::size_t(*line)];
            location.line += shift;
            location.column += indentOf(to->text(), *line + shift) - indentOf(from->text(), *line);
        }
        return location;
    };
}

/// The RTL has the labels of the run that dumped it.
Relocation relocationBetween(const Compilation& from, const Compilation& to)
{
    Relocation relocation{placesBetween(from.build.source, to.build.source), {}};
    const auto present = constantsOf(*to.taggedAssembly);
    std::unordered_map<Hash, std::string_view> labels;
    for (const auto& [label, content] : present)
        labels[content] = label;
    for (const auto& [label, content] : constantsOf(*from.taggedAssembly)) {
        const bool keepsLabel = present.contains(label) && present.at(label) == content;
        relocation.constants[std::string(label)] = keepsLabel ? label : labels[content];
    }
    return relocation;
}

} // namespace

Build Variation::of(const Build& present) const
{
    Build build = kept.value_or(present);
    build.input.isOnDisk &= !kept;
    if (!compiler.isEmpty())
        build.compiler = compiler;
    build.input.flags = flags.value_or(build.input.flags);
    if (without)
        build.input.flags += flagsWithout(*without);
    if (const Language language = languageOf(build.input.path, build.input.flags); language != build.source->language())
        build.source =
            std::make_shared<const SourceMap>(build.source->text().bytes(), build.source->fileName(), language);
    return build;
}

QString Variation::describe(const Build& present) const
{
    if (beforeRebuild)
        return Sentences::tr("the compiler before it was built again");
    if (without)
        return Sentences::tr("the build without %1").arg(toQString(without->name));
    const Build other = of(present);
    const QString command = other.command();
    return other.source->fingerprint() == present.source->fingerprint()
               ? command
               : Sentences::tr("the earlier source (%1)").arg(command);
}

Comparison::Comparison(JourneyPtr present, JourneyPtr other, const std::stop_token& stop)
    : m_present(std::move(present)), m_other(std::move(other)),
      m_relocation(relocationBetween(m_other->compilation(), m_present->compilation())),
      m_assembly(alignAssembly(*m_other->compilation().assembly, m_other->assemblyLines(),
                               *m_present->compilation().assembly, m_present->assemblyLines()))
{
    for (const AlignedPass& pass : alignTimelines(m_present->timeline(), m_other->timeline(), m_relocation, stop))
        m_passes.add(pass);
}

const PassId& Comparison::passOf(ColumnId column) const
{
    const AlignedPass& pass = m_passes[column];
    return (pass.first ? present().timeline()[*pass.first] : other().timeline()[*pass.second]).pass;
}

ColumnId Comparison::columnOf(StepId presentStep) const
{
    return ColumnId(int(std::ranges::find(m_passes, presentStep, &AlignedPass::first) - m_passes.begin()));
}

std::optional<ColumnId> Comparison::firstDifference() const
{
    const auto found = std::ranges::find_if(m_passes, &AlignedPass::differs);
    return found == m_passes.end() ? std::nullopt : std::optional(ColumnId(int(found - m_passes.begin())));
}

bool Comparison::hasSameAssembly() const
{
    return std::ranges::none_of(m_assembly, &AlignedLine::differs);
}

QString Comparison::summary() const
{
    const std::optional<ColumnId> first = firstDifference();
    if (!first)
        return hasSameAssembly() ? Sentences::tr("The two are the same at every pass.")
                                 : Sentences::tr("The two are the same at every pass, but their assembly differs.");
    const QString pass = toQString(passOf(*first).toString());
    return (hasSameAssembly() ? Sentences::tr("They part at %1, but end in the same assembly.")
                              : Sentences::tr("They part at %1."))
        .arg(pass);
}

namespace {

Exploration exploreOther(Explorer& explorer, const Build& present, const Variation& variation,
                         const FunctionQuery& query, Check check, const std::stop_token& stop)
{
    if (const CompilationPtr& old = variation.beforeRebuild) {
        const std::vector<FunctionId> found = query.answer(*old);
        if (found.size() != 1 || !old->covers(found.front()))
            return {old};
        SectionReader sections(old->dumps->marks);
        return {.compilation = old, .journey = std::make_shared<const Journey>(old, found.front(), sections, stop)};
    }
    Exploration other = explorer.explore(variation.of(present), query, check, stop);
    return check == Check::Follows ? explorer.check(other, query, stop) : other;
}

} // namespace

Result<ComparisonPtr> compare(Explorer& explorer, const JourneyPtr& present, const Variation& variation, Check check,
                              const std::stop_token& stop)
{
    if (present->compilation().build.dumps || (variation.kept && variation.kept->dumps))
        return needsSource();
    const Function& function = present->function();
    const FunctionQuery query{function.symbol, {}, {}};
    const Exploration other = exploreOther(explorer, present->compilation().build, variation, query, check, stop);
    if (other.compilation->outcome != Outcome::Compiled)
        return Failure{Sentences::tr("The other build failed. %1").arg(other.compilation->failure)};
    if (!other.journey || other.journey->function().symbol != function.symbol)
        return Failure{Sentences::tr("The other build, %1, has no function %2.")
                           .arg(variation.describe(present->compilation().build), shortName(function.signature))};
    if (other.journey->timeline().steps().empty() || present->timeline().steps().empty())
        return Failure{Sentences::tr("GCC wrote %1 without running its passes.").arg(shortName(function.signature))};
    return std::make_shared<const Comparison>(present, other.journey, stop);
}

} // namespace gimlet
