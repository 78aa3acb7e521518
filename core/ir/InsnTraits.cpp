#include "ir/InsnTraits.h"

namespace gimlet {
namespace {

/// The first template in a pattern, or null. An `asm` with several outputs repeats it.
const Rtx* asmTemplate(const Rtx& rtx)
{
    if (rtx.isAsm() && !rtx.operands.empty())
        return &rtx.operands.front();
    for (const Rtx& operand : rtx.operands) {
        if (const Rtx* found = asmTemplate(operand))
            return found;
    }
    return nullptr;
}

} // namespace

InsnTraits traitsOf(const Rtx& pattern)
{
    InsnTraits traits;
    traits.isMarker = pattern.isMarker();
    traits.isNop = pattern.is("const_int");
    const Rtx* text = asmTemplate(pattern);
    traits.printsTemplate = text && text->text != "\"\"";
    const Rtx* set = singleSet(pattern);
    if (!set)
        return traits;
    const Rtx& target = set->operands[0];
    const Rtx& source = set->operands[1];
    if (target.is("pc")) {
        traits.isPlainJump = source.is("label_ref");
        return traits;
    }
    traits.isMove = source.is("reg") || source.is("subreg") || source.is("mem");
    traits.loadsConstant = source.text.starts_with("const") || source.is("symbol_ref");
    traits.isLoad = source.is("mem");
    traits.isStore = target.is("mem");
    return traits;
}

} // namespace gimlet
