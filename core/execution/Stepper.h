#pragma once

#include "execution/StackFrame.h"

namespace gimlet {

/// The program as it stood at one halt.
struct Moment {
    /// The instruction that runs next or, within a library, the call that led there. Absent if no frame is the file's.
    std::optional<InstructionAt> at;
    /// The library's function, or an empty text if that has no name. Absent in the file's own code.
    std::optional<QString> library;
    /// The function's instructions that ran without a gap up to here, the one at `at` last.
    std::vector<int> trail;
    std::vector<Register> registers;
    StackFrame frame;
    /// The symbols of the functions that wait for this one, the nearest first. One with no name is empty.
    QStringList callers;
};

struct Arrival {
    Halt halt;
    bool isAtBreakpoint = false;
    /// Null if the program has ended, unless it crashed: then it is the moment of the crash.
    std::shared_ptr<const Moment> moment;
};

struct Stride {
    enum class Kind { Run, Step, StepOver, StepOut };

    Kind kind = Kind::Run;
    /// For each instruction of the present function, the line, statement or block that it is part of. A step ends where
    /// another one begins, or on a jump backwards. With no units at all, it ends at the next instruction.
    std::vector<std::optional<int>> units;
    /// Functions that are passed like those of a library.
    std::set<std::string> skipped;
    std::set<InstructionAt> breakpoints;
};

/// Moves a machine through a program in the terms of its assembly.
class Stepper {
public:
    Stepper(const Program& program, Machine& machine) : m_program(program), m_machine(machine) {}

    /// The first step of any kind goes to the start of `main`.
    Arrival go(const Stride& stride);
    /// The function that the next stride starts in; empty before the first.
    [[nodiscard]] std::string function() const { return m_at ? m_at->function : std::string(); }

private:
    Halt move(const Stride& stride);
    Halt step(const Stride& stride);
    /// A line of assembly can be several instructions, and padding is none, so a halt may be between lines.
    Halt finishLine(Halt halt);
    /// To the start of the next line of assembly, or out of the file's code.
    Halt stepInstruction(const InstructionAt& from);
    /// Runs until the code at one of `returns` goes on with at least that stack pointer.
    Halt comeBack(const Stride& stride, const std::set<Address>& returns, Address lowestStack);
    std::set<Address> callersIn(const Stride& stride);
    [[nodiscard]] bool isFollowed(const Stride& stride, Address address) const;
    [[nodiscard]] std::optional<InstructionAt> instructionAround(Address address) const;
    [[nodiscard]] std::optional<Address> addressOf(const InstructionAt& instruction) const;
    std::shared_ptr<const Moment> look(Address counter);

    const Program& m_program;
    Machine& m_machine;
    std::set<Address> m_breakpoints;
    bool m_hasStarted = false;
    Address m_counter = 0;
    std::optional<InstructionAt> m_at;
    std::vector<int> m_trail;
};

} // namespace gimlet
