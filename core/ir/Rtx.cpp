#include "ir/Rtx.h"

#include "ir/Text.h"

namespace gimlet {

bool Rtx::hasFlag(char flag) const
{
    return contains(printed.substr(0, printed.find_first_of(" :)")), std::string{'/', flag});
}

std::string_view Rtx::annotation() const
{
    if (kind != Kind::Expression || operands.empty())
        return {};
    return trimmed({operands.back().printed.end(), printed.end() - 1});
}

std::string nameOfRegister(const Rtx& reg)
{
    return reg.operands.size() > 1 ? reg.operands.back().text : 'r' + reg.operands.front().text;
}

std::optional<RegisterNumber> pseudoOf(const Rtx& rtx)
{
    if (!rtx.is("reg") || rtx.operands.size() != 1)
        return std::nullopt;
    std::string_view digits = rtx.operands.front().text;
    const std::optional<int> number = takeNumber(digits);
    return number ? std::optional(RegisterNumber(*number)) : std::nullopt;
}

const Rtx* singleSet(const Rtx& pattern)
{
    if (pattern.is("set"))
        return pattern.operands.size() == 2 ? &pattern : nullptr;
    if (!pattern.is("parallel") || pattern.operands.empty())
        return nullptr;
    const Rtx* found = nullptr;
    for (const Rtx& part : pattern.operands.front().operands) {
        if (part.isMarker())
            continue;
        if (found || !part.is("set"))
            return nullptr;
        found = singleSet(part);
    }
    return found;
}

} // namespace gimlet
