#pragma once

#include "ir/Id.h"

#include <optional>
#include <string>
#include <string_view>

namespace gimlet {

enum class AsmLineKind {
    Instruction,
    Label,
    /// A label that only unwinding or debugging tables refer to.
    TableLabel,
    /// Bytes of the program: strings, constants, jump tables.
    Data,
    Directive,
    Comment,
};

struct AsmLine {
    AsmLineKind kind = AsmLineKind::Comment;
    /// As GCC wrote it, less comments and the white space around it.
    std::string text;
    /// From the `-dp` tag on this line or, in a template of several lines, on its first.
    std::optional<InsnUid> insn;
    std::string pattern;
    /// Counted from 0. GCC names it only if the pattern has several.
    std::optional<int> alternative;
    /// Lines of one `asm` statement share a number, counted through the file.
    std::optional<int> inlineAsm;

    /// Whether it is part of the program, as against a note for the assembler or a debugger.
    [[nodiscard]] bool isProgram() const
    {
        return kind == AsmLineKind::Instruction || kind == AsmLineKind::Label || kind == AsmLineKind::Data;
    }
};

constexpr bool startsSection(std::string_view directive)
{
    return directive == ".section" || directive == ".text" || directive == ".data" || directive == ".bss";
}

struct AsmFunction {
    std::string symbol;
    /// The cold part included.
    IdRange<AsmLineId> lines;
};

struct Alias {
    std::string symbol;
    std::string target;
};

struct Assembly {
    Table<AsmLineId, AsmLine> lines;
    std::vector<AsmFunction> functions;
    std::vector<Alias> aliases;

    [[nodiscard]] const AsmFunction* findFunction(std::string_view symbol) const
    {
        for (const AsmFunction& function : functions) {
            if (function.symbol == symbol)
                return &function;
        }
        return nullptr;
    }

    /// Breakpoints, places to go back to and saved selections all count by this. `function` may be null.
    [[nodiscard]] std::vector<AsmLineId> instructionsOf(const AsmFunction* function) const
    {
        std::vector<AsmLineId> instructions;
        for (const AsmLineId id : function ? function->lines : IdRange<AsmLineId>()) {
            if (lines[id].kind == AsmLineKind::Instruction)
                instructions.push_back(id);
        }
        return instructions;
    }

    [[nodiscard]] std::vector<AsmLineId> instructionsOf(std::string_view symbol) const
    {
        return instructionsOf(findFunction(symbol));
    }
};

} // namespace gimlet
