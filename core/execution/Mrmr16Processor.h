#pragma once

#include "execution/Mrmr16Image.h"

#include <QByteArray>

#include <optional>

namespace gimlet::mrmr16 {

/// Something that the machine cannot do. The instruction has had no effect.
struct Fault {
    /// The signal that a program on this computer would get for the like.
    int signal = 0;
    QString sentence;
};

/// A call that has not yet returned.
struct Call {
    Word returnAddress = 0;
    /// Before the return address was pushed.
    Word stackPointer = 0;
};

/// mrmr16 itself: registers, memory and three ports.
class Processor {
public:
    explicit Processor(const Image& image);

    /// Runs one instruction, and returns whether another can follow.
    bool step();

    [[nodiscard]] Word counter() const { return m_counter; }
    [[nodiscard]] const std::array<Word, registerNames.size()>& registers() const { return m_registers; }
    /// The operands of the last `cmp`, which are all that the condition code is made of.
    [[nodiscard]] std::pair<Word, Word> compared() const { return m_compared; }
    [[nodiscard]] const std::vector<std::uint8_t>& memory() const { return m_memory; }
    /// The outermost first.
    [[nodiscard]] const std::vector<Call>& calls() const { return m_calls; }

    QByteArray takeOutput() { return std::exchange(m_output, {}); }
    [[nodiscard]] const std::optional<int>& exitStatus() const { return m_exitStatus; }
    [[nodiscard]] const std::optional<Fault>& fault() const { return m_fault; }

private:
    /// These throw a Fault.
    void execute(const Instruction& instruction);
    [[nodiscard]] Word load(Word address, int bytes) const;
    void store(Word address, Word value, int bytes);
    void checkAccess(Word address, int bytes) const;
    void checkRoomOnStack(int lowest) const;
    void push(Word value);
    [[nodiscard]] Word checkedTarget(Word address) const;

    const Image& m_image;
    std::vector<std::uint8_t> m_memory;
    std::array<Word, registerNames.size()> m_registers{};
    Word m_counter;
    std::pair<Word, Word> m_compared;
    std::vector<Call> m_calls;
    QByteArray m_output;
    std::optional<int> m_exitStatus;
    std::optional<Fault> m_fault;
};

/// `0x01a4`
QString hexOf(Word word);

} // namespace gimlet::mrmr16
