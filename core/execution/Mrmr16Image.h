#pragma once

#include "ir/Assembly.h"
#include "process/Result.h"

#include <array>
#include <cstdint>
#include <map>
#include <vector>

namespace gimlet::mrmr16 {

using Word = std::uint16_t;

constexpr std::array<std::string_view, 8> registerNames{"r0", "r1", "r2", "r3", "r4", "r5", "sp", "fp"};
constexpr std::size_t sp = 6;
constexpr std::size_t fp = 7;

/// Nothing is below it, so that the use of a null pointer is caught.
constexpr Word codeStart = 0x0100;
/// Above it are the ports that the runtime's system.c writes to.
constexpr Word stackTop = 0xff00;

// clang-format off
enum class Operation : std::uint8_t {
    None,
    Add, Sub, Mul, Div, Inc, Dec, And, Or, Xor, Not, Sll, Srl, Sra,
    Mov, Ldi, Ld, Ldb, St, Stb, Push, Pop,
    Cmp, Beq, Bne, Blt, Ble, Bgt, Bge, Bltu, Bleu, Bgtu, Bgeu,
    Jmp, Jmpr, Call, Callr, Ret, Iret, Sti, Cli,
};
// clang-format on

struct Instruction {
    Operation operation = Operation::None;
    std::uint8_t bytes = 2;
    /// In the order in which they are written.
    std::array<std::uint8_t, 3> registers{};
    /// The constant or the address.
    Word value = 0;
};

/// A program and the runtime, laid out in memory: code, constants, variables, and the rest for the stack. The
/// encodings of mrmr16 are unknown, so instructions have addresses but no bytes.
struct Image {
    /// By address, up to the end of the code.
    std::vector<Instruction> code;
    /// Up to the end of the variables.
    std::vector<std::uint8_t> memory;
    Word variablesStart = 0;
    Word entry = 0;
    Word main = 0;
    /// By the address at which each starts.
    std::map<Word, std::string> functions;
    /// Where each line of the program's own code sections is.
    std::map<AsmLineId, Word> addresses;
};

/// Does the work of an assembler and a linker. A global symbol of the program replaces the runtime's of that name.
Result<Image> layOut(const Assembly& program, const Assembly& runtime);

} // namespace gimlet::mrmr16
