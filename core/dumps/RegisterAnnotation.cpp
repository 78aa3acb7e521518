#include "dumps/RegisterAnnotation.h"

#include "ir/Text.h"

namespace gimlet {

RegisterAnnotation readRegisterAnnotation(const Rtx& reg)
{
    RegisterAnnotation annotation;
    std::string_view text = reg.annotation();
    if (!skip(text, "["))
        return annotation;
    skip(text, "orig:");
    if (const std::optional<int> number = takeNumber(text))
        annotation.original = RegisterNumber(*number);
    if (skip(text, " "))
        annotation.variable = trimmed(text.substr(0, text.rfind(" ]")));
    return annotation;
}

bool isSpillSlot(const Rtx& rtx)
{
    std::string_view text = rtx.is("mem") ? rtx.annotation() : std::string_view();
    takeUntil(text, ' ');
    return text.starts_with("%sfp");
}

} // namespace gimlet
