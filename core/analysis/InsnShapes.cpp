#include "analysis/InsnShapes.h"

namespace gimlet {
namespace {

bool isPlace(const Rtx& rtx)
{
    return rtx.is("reg") || rtx.is("subreg") || rtx.is("mem");
}

const Rtx* sourceOfSet(const Statement& insn)
{
    const Rtx* set = singleSet(*insn.insn->pattern);
    return set && insn.kind == StatementKind::Insn ? &set->operands[1] : nullptr;
}

} // namespace

bool isPlainJump(const Statement& insn)
{
    const Rtx* set = singleSet(*insn.insn->pattern);
    return insn.kind == StatementKind::JumpInsn && set && set->operands[1].is("label_ref");
}

bool isMove(const Statement& insn)
{
    const Rtx* source = sourceOfSet(insn);
    return source && isPlace(*source);
}

bool isMoveOrConstant(const Statement& insn)
{
    const Rtx* source = sourceOfSet(insn);
    return source && (isPlace(*source) || source->text.starts_with("const") || source->is("symbol_ref"));
}

bool isLoad(const Statement& insn)
{
    const Rtx* source = sourceOfSet(insn);
    return source && source->is("mem");
}

bool isStore(const Statement& insn)
{
    return sourceOfSet(insn) && singleSet(*insn.insn->pattern)->operands[0].is("mem");
}

bool isMarker(const Statement& insn)
{
    return insn.insn->pattern->is("use") || insn.insn->pattern->is("clobber");
}

} // namespace gimlet
