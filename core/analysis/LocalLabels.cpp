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

std::unordered_map<std::string_view, Hash> constantsOf(const Assembly& assembly)
{
    std::unordered_map<std::string_view, Hash> constants;
    bool isReadOnly = false;
    Hash* open = nullptr;
    for (const AsmLine& line : assembly.lines) {
        const std::string_view text = line.text;
        if (startsSection(firstWord(text))) {
            isReadOnly = contains(text, "rodata") || contains(text, ".data.rel.ro");
            open = nullptr;
        } else if (line.kind == AsmLineKind::Label) {
            // A jump table's label is `.L` and a number. Its rows are part of the function.
            const bool isJumpTable = text.starts_with(".L") && text.size() > 2 && isDigit(text[2]);
            open = isReadOnly && !isJumpTable ? &constants[text.substr(0, text.size() - 1)] : nullptr;
        } else if (open && line.kind == AsmLineKind::Data) {
            const auto held = [&](std::string_view label) {
                return constants.contains(label) ? std::to_string(constants[label]) : std::string();
            };
            *open = mix(*open, hashOf(std::string_view(withLabelsReplaced(text, held))));
        }
    }
    return constants;
}

bool hasSameCode(const Assembly& first, const Assembly& second, std::string_view symbol)
{
    const AsmFunction* inFirst = first.findFunction(symbol);
    const AsmFunction* inSecond = second.findFunction(symbol);
    if (!inFirst || !inSecond)
        return !inFirst && !inSecond;
    return canonicalCode(first, *inFirst) == canonicalCode(second, *inSecond);
}

} // namespace gimlet
