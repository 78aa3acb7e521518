#include "execution/Mrmr16Processor.h"
#include "process/Sentences.h"

#include <csignal>

namespace gimlet::mrmr16 {
namespace {

constexpr Word outputPort = stackTop;
constexpr Word exitPort = stackTop + 2;
constexpr Word abortPort = stackTop + 4;
constexpr int wordBits = 16;

int withSign(Word word)
{
    return std::int16_t(word);
}

int quotient(Word dividend, Word divisor)
{
    if (divisor == 0)
        throw Fault{SIGFPE, Sentences::tr("It divided by zero.")};
    return withSign(dividend) / withSign(divisor);
}

} // namespace

QString hexOf(Word word)
{
    return QString::asprintf("0x%04x", word);
}

Processor::Processor(const Image& image) : m_image(image), m_memory(image.memory), m_counter(image.entry)
{
    m_memory.resize(stackTop);
    m_registers[sp] = stackTop;
}

bool Processor::step()
{
    try {
        execute(m_image.code[checkedTarget(m_counter)]);
    } catch (const Fault& fault) {
        m_fault = fault;
        return false;
    }
    // Going by the stack also notices the calls that a jump has left.
    while (!m_calls.empty() && m_calls.back().stackPointer <= m_registers[sp])
        m_calls.pop_back();
    return !m_exitStatus;
}

void Processor::execute(const Instruction& instruction)
{
    Word& first = m_registers[instruction.registers[0]];
    const Word second = m_registers[instruction.registers[1]];
    const Word third = m_registers[instruction.registers[2]];
    const auto [left, right] = m_compared;
    auto next = Word(m_counter + instruction.bytes);

    // The result is checked before it is cut to a word, since a large frame can take sp right past address 0.
    const auto set = [&](int result) {
        if (instruction.registers[0] == sp)
            checkRoomOnStack(result);
        first = Word(result);
    };
    const auto jumpIf = [&](bool condition, Word target) { next = condition ? checkedTarget(target) : next; };
    const auto branchIf = [&](bool condition) { jumpIf(condition, instruction.value); };
    const auto call = [&](Word target) {
        const Call made{next, m_registers[sp]};
        jumpIf(true, target);
        push(made.returnAddress);
        m_calls.push_back(made);
    };

    // clang-format off
    switch (instruction.operation) {
    using enum Operation;
    case Add: set(second + withSign(third)); break;
    case Sub: set(second - third); break;
    case Mul: set(Word(unsigned(second) * third)); break;
    case Div: set(quotient(second, third)); break;
    case Inc: set(first + 1); break;
    case Dec: set(first - 1); break;
    case And: set(second & third); break;
    case Or: set(second | third); break;
    case Xor: set(second ^ third); break;
    case Not: set(Word(~second)); break;
    case Sll: set(third < wordBits ? Word(second << third) : 0); break;
    case Srl: set(third < wordBits ? second >> third : 0); break;
    case Sra: set(withSign(second) >> std::min<int>(third, wordBits)); break;
    case Mov: set(second); break;
    case Ldi: set(instruction.value); break;
    case Ld: set(load(second, 2)); break;
    case Ldb: set(load(second, 1)); break;
    case St: store(first, second, 2); break;
    case Stb: store(first, second, 1); break;
    case Push: push(first); break;
    case Pop: set(load(m_registers[sp], 2)); m_registers[sp] += 2; break;
    case Cmp: m_compared = {first, second}; break;
    case Beq: branchIf(left == right); break;
    case Bne: branchIf(left != right); break;
    case Blt: branchIf(withSign(left) < withSign(right)); break;
    case Ble: branchIf(withSign(left) <= withSign(right)); break;
    case Bgt: branchIf(withSign(left) > withSign(right)); break;
    case Bge: branchIf(withSign(left) >= withSign(right)); break;
    case Bltu: branchIf(left < right); break;
    case Bleu: branchIf(left <= right); break;
    case Bgtu: branchIf(left > right); break;
    case Bgeu: branchIf(left >= right); break;
    case Jmp: branchIf(true); break;
    case Jmpr: jumpIf(true, first); break;
    case Call: call(instruction.value); break;
    case Callr: call(first); break;
    // Nothing raises an interrupt here, so a handler runs only when it is called, and there is nothing to mask.
    case Ret: case Iret: jumpIf(true, load(m_registers[sp], 2)); m_registers[sp] += 2; break;
    case Sti: case Cli: case None: break;
    }
    // clang-format on
    m_counter = next;
}

Word Processor::checkedTarget(Word address) const
{
    if (address >= m_image.code.size() || m_image.code[address].operation == Operation::None)
        throw Fault{SIGSEGV, Sentences::tr("It went to the address %1, where no instruction is.").arg(hexOf(address))};
    return address;
}

void Processor::checkAccess(Word address, int bytes) const
{
    if (address < codeStart || address >= stackTop)
        throw Fault{SIGSEGV, Sentences::tr("It used the address %1, where no memory is.").arg(hexOf(address))};
    if (address < m_image.code.size())
        throw Fault{SIGSEGV, Sentences::tr("It used its code at the address %1 as data.").arg(hexOf(address))};
    if (address % bytes != 0)
        throw Fault{SIGBUS, Sentences::tr("It used a word at the odd address %1.").arg(hexOf(address))};
}

void Processor::checkRoomOnStack(int lowest) const
{
    if (lowest < int(m_image.memory.size()))
        throw Fault{SIGSEGV, Sentences::tr("Its stack has used up the memory.")};
}

Word Processor::load(Word address, int bytes) const
{
    checkAccess(address, bytes);
    return Word(m_memory[address] | (bytes == 2 ? m_memory[address + 1] << 8 : 0));
}

void Processor::store(Word address, Word value, int bytes)
{
    if (address == outputPort) {
        m_output += char(value);
    } else if (address == exitPort) {
        m_exitStatus = std::uint8_t(value);
    } else if (address == abortPort) {
        throw Fault{SIGABRT, Sentences::tr("It called abort.")};
    } else {
        checkAccess(address, bytes);
        if (address < m_image.variablesStart)
            throw Fault{SIGSEGV, Sentences::tr("It wrote to a constant, at the address %1.").arg(hexOf(address))};
        m_memory[address] = std::uint8_t(value);
        if (bytes == 2)
            m_memory[address + 1] = std::uint8_t(value >> 8);
    }
}

void Processor::push(Word value)
{
    checkRoomOnStack(m_registers[sp] - 2);
    store(m_registers[sp] - 2, value, 2);
    m_registers[sp] -= 2;
}

} // namespace gimlet::mrmr16
