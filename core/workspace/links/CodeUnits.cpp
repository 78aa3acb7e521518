#include "links/CodeUnits.h"

#include "builds/FunctionQuery.h"

#include <set>

namespace gimlet {
namespace {

std::optional<int> unitOf(const Links& links, AsmLineId line, StepUnit unit)
{
    const std::optional<Link<StatementAt>> insn = links.statementOf(line);
    if (!insn)
        return std::nullopt;
    const Journey& journey = links.journey();
    const auto [step, id] = insn->target;
    if (unit == StepUnit::Block) {
        const OptionalBlock block = finalBlockOf(links, line);
        return block ? std::optional(block->value) : std::nullopt;
    }
    if (unit == StepUnit::Statement) {
        // Of several statements that became one insn, the last has the result.
        const StatementLinks& statements = journey.origins().of(step, id).statements;
        return statements.empty()
                   ? std::nullopt
                   : std::optional(std::ranges::max(statements, {}, &Link<StatementId>::target).target.value);
    }
    const std::optional<Located> place = journey.placeOf(step, id);
    if (const Anchor* anchor = place ? links.anchorOf(*place) : nullptr)
        return journey.source().text().lineAt(anchor->offset);
    return place && journey.function().fromHeader ? std::optional(place->statement->location->line) : std::nullopt;
}

} // namespace

std::vector<AsmLineId> instructionLines(const Links& links)
{
    return links.journey().compilation().assembly->instructionsOf(links.journey().function().symbol);
}

OptionalBlock finalBlockOf(const Links& links, AsmLineId line)
{
    const std::optional<Link<StatementAt>> insn = links.statementOf(line);
    return insn ? links.journey().timeline()[insn->target.step].snapshot->lines[insn->target.statement].block
                : OptionalBlock();
}

std::vector<std::optional<int>> unitsOf(const Links& links, StepUnit unit)
{
    std::vector<std::optional<int>> units;
    for (const AsmLineId line : unit == StepUnit::Instruction ? std::vector<AsmLineId>() : instructionLines(links))
        units.push_back(unitOf(links, line, unit));
    return units;
}

std::vector<Link<AsmLineId>> ownInstructions(const Links& links, const Focus& focus)
{
    const auto* line = std::get_if<AsmLineId>(&focus);
    return line ? std::vector<Link<AsmLineId>>{{*line, Evidence::Exact}} : links.instructions(focus);
}

std::vector<InstructionAt> stopsOf(const Links& links, const Focus& focus)
{
    std::vector<Link<AsmLineId>> linked = ownInstructions(links, focus);
    const auto isGuessed = [](const Link<AsmLineId>& link) { return isGuess(link.evidence); };
    if (!std::ranges::all_of(linked, isGuessed))
        std::erase_if(linked, isGuessed);

    const std::vector<AsmLineId> lines = instructionLines(links);
    std::vector<InstructionAt> stops;
    std::set<OptionalBlock> blocks;
    for (const Link<AsmLineId>& link : linked) {
        const auto found = std::ranges::find(lines, link.target);
        if (found != lines.end() && blocks.insert(finalBlockOf(links, link.target)).second)
            stops.push_back({links.journey().function().symbol, int(found - lines.begin())});
    }
    return stops;
}

std::vector<InstructionAt> stopsOfLine(const Links& links, int line)
{
    return stopsOf(links, links.journey().source().text().line(line));
}

std::vector<std::string> functionsWithLine(const Compilation& compilation, int line)
{
    const TextRange code = compilation.build.source->text().codeOfLine(line);
    std::vector<FunctionId> pending = functionsAt(compilation, code.begin);
    for (const FunctionId id : compilation.catalog.functions().ids()) {
        const std::optional<Location>& start = compilation.catalog[id].location;
        if (const auto offset = start ? compilation.build.source->offsetOf(*start) : std::nullopt;
            offset && code.contains(*offset))
            pending.push_back(id);
    }
    std::set<FunctionId> seen;
    std::vector<std::string> symbols;
    while (!pending.empty()) {
        const FunctionId id = pending.back();
        pending.pop_back();
        if (!seen.insert(id).second)
            continue;
        std::ranges::copy(compilation.catalog.heirsOf(id), std::back_inserter(pending));
        if (compilation.assembly->findFunction(compilation.catalog[id].symbol))
            symbols.push_back(compilation.catalog[id].symbol);
    }
    return symbols;
}

} // namespace gimlet
