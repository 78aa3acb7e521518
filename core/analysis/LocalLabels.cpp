#include "analysis/LocalLabels.h"

#include <unordered_map>

namespace gimlet {
namespace {

/// A function's code with its local labels numbered in the order in which they appear.
std::string canonicalCode(const Assembly& assembly, const AsmFunction& function)
{
    std::string code;
    std::unordered_map<std::string_view, std::size_t> labels;
    for (const AsmLineId id : function.lines) {
        const AsmLine& line = assembly.lines[id];
        if (!line.isProgram())
            continue;
        const auto number = [&](std::string_view label) {
            return std::to_string(labels.emplace(label, labels.size()).first->second);
        };
        code.append(withLabelsReplaced(line.text, number)).append(" #").append(line.pattern).append("\n");
    }
    return code;
}

} // namespace

bool hasSameCode(const Assembly& first, const Assembly& second, std::string_view symbol)
{
    const AsmFunction* inFirst = first.findFunction(symbol);
    const AsmFunction* inSecond = second.findFunction(symbol);
    if (!inFirst || !inSecond)
        return !inFirst && !inSecond;
    return canonicalCode(first, *inFirst) == canonicalCode(second, *inSecond);
}

} // namespace gimlet
