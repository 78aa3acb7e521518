#include "analysis/Instructions.h"

#include "analysis/InsnIndex.h"

namespace gimlet {
namespace {

/// The lines of an `asm` statement have no tag. They are printed in the order of their insns, so the two lists
/// pair up if they are equally long.
std::unordered_map<int, StatementId> pairInlineAsm(const Assembly& assembly, const AsmFunction& function,
                                                   const Snapshot& insns)
{
    std::vector<int> statements;
    for (const AsmLineId id : function.lines) {
        const std::optional<int> number = assembly.lines[id].inlineAsm;
        if (number && (statements.empty() || statements.back() != *number))
            statements.push_back(*number);
    }
    std::vector<StatementId> asmInsns;
    for (const StatementId id : statements.empty() ? std::vector<StatementId>() : insns.code()) {
        if (insns[id].insn->traits.printsTemplate)
            asmInsns.push_back(id);
    }
    std::unordered_map<int, StatementId> pairs;
    for (std::size_t index = 0; statements.size() == asmInsns.size() && index < statements.size(); ++index)
        pairs[statements[index]] = asmInsns[index];
    return pairs;
}

} // namespace

std::vector<PrintedLine> linkInstructions(const Assembly& assembly, const AsmFunction& function, const Snapshot& insns)
{
    const InsnIndex index(insns);
    const std::unordered_map<int, StatementId> inlineAsm = pairInlineAsm(assembly, function, insns);
    std::vector<PrintedLine> printed;
    for (const AsmLineId id : function.lines) {
        const AsmLine& line = assembly.lines[id];
        if (const std::optional<StatementId> insn = line.insn ? index.find(*line.insn) : std::nullopt)
            printed.push_back({id, {*insn, Evidence::Exact}});
        else if (line.inlineAsm && line.kind != AsmLineKind::Comment && inlineAsm.contains(*line.inlineAsm))
            printed.push_back({id, {inlineAsm.at(*line.inlineAsm), Evidence::Location}});
    }
    return printed;
}

} // namespace gimlet
